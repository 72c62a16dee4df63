struct ListNode {
    struct ListNode *next;
    long val;
};

static char *spell(long long number) {
    char text[24];
    sprintf(text, "%lld", number);
    return strdup(text);
}

char ***mix(int *nums, int count, long long n, double x, bool b, char c, char *s, char **grid,
            int gridSize, int *gridColSize, char ***words, int wordsSize, int *wordsColSize,
            int *returnSize, int **returnColumnSizes) {
    static char *first[3], *second[9], **rows[9];
    static int widths[9];
    puts("[]");
    for (int i = 0; i < count; i++)
        n += nums[i];
    first[0] = spell(n), first[1] = spell(x * 2), first[2] = b ? strndup(&c, 1) : s;
    for (int i = 0; i < gridSize; i++)
        second[i] = strndup(grid[i], gridColSize[i]);
    for (*returnSize = 0; *returnSize < wordsSize; ++*returnSize)
        rows[*returnSize] = words[*returnSize], widths[*returnSize] = wordsColSize[*returnSize];
    rows[*returnSize] = first, widths[(*returnSize)++] = 3;
    rows[*returnSize] = second, widths[(*returnSize)++] = gridSize;
    *returnColumnSizes = widths;
    return rows;
}

struct TreeNode *graft(struct ListNode **lists, int listsSize, struct TreeNode *root) {
    for (int i = 0; i < listsSize; i++)
        for (struct ListNode *node = lists[i]; node; node = node->next) {
            struct TreeNode *top = malloc(sizeof *top);
            *top = (struct TreeNode){node->val, node->val < 0 ? top : NULL, root};
            root = top;
        }
    return root;
}

void halve(double **rows, int rowsSize, int *rowsColSize) {
    for (int i = 0; i < rowsSize; i++)
        for (int k = 0; k < rowsColSize[i]; k++)
            rows[i][k] /= 2;
}

int dropZeros(int nums[], int numsSize) {
    int kept = 0;
    for (int i = 0; i < numsSize; i++)
        if (nums[i])
            nums[kept++] = nums[i];
    return kept ? kept : -1;
}
