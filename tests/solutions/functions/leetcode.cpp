#define int long long
typedef vector<string> row;

class Solution {
    bool mix(int) { return false; }

public:
    vector<row> mix(const vector<int> &nums, int n, double x, bool b, char c, string s,
                    vector<vector<char>> &grid, vector<row> words) {
        cout << "[]" << endl;
        words.push_back({to_string(accumulate(nums.begin(), nums.end(), n)),
                         to_string(lround(x * 2)), b ? string(1, c) : s});
        words.emplace_back();
        for (auto &line : grid)
            words.back().emplace_back(line.begin(), line.end());
        return words;
    }

    TreeNode *graft(vector<ListNode *> &lists, TreeNode *root) {
        for (ListNode *node : lists)
            for (; node; node = node->next) {
                root = new TreeNode(node->val, nullptr, root);
                root->left = node->val < 0 ? root : nullptr;
            }
        return root;
    }

    void halve(vector<vector<double>> &rows) {
        for (auto &line : rows)
            for (double &each : line)
                each /= 2;
    }

    int dropZeros(vector<int> &nums) {
        int kept = remove(nums.begin(), nums.end(), 0) - nums.begin();
        return kept ? kept : -1;
    }
};
