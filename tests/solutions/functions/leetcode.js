var mix = function (nums, n, x, b, c, s, grid, words) {
    console.log("[]");
    const sum = nums.reduce((a, b) => a + b, n);
    return [...words, new Set([`${sum}`, `${x * 2}`, b ? c : s]), grid.map((row) => row.join(""))];
};

const graft = (lists, root) => {
    for (let node of lists)
        for (; node; node = node.next) {
            root = new TreeNode(node.val, null, root);
            if (node.val < 0) root.left = root;
        }
    return root;
};

function halve(rows) {
    for (const row of rows) row.forEach((each, i) => (row[i] = each / 2));
}

function dropZeros(nums) {
    let kept = 0;
    for (const each of nums) if (each) nums[kept++] = each;
    return kept || -1;
}
