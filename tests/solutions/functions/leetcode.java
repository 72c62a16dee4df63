package problems;

class Solution {
    private int mix(int a, int b, int c, int d, int e, int f, int g, int h) {
        return 0;
    }

    public List<List<String>> mix(List<Integer> nums, long n, double x, boolean b, char c, String s,
                                  String[] grid, String[][] words) {
        System.out.println("[]");
        List<List<String>> rows = new ArrayList<>();
        for (String[] row : words) rows.add(Arrays.asList(row));
        for (int each : nums) n += each;
        rows.add(List.of("" + n, "" + (int) (x * 2), b ? "" + c : s));
        rows.add(List.of(grid));
        return rows;
    }

    public TreeNode graft(ListNode[] lists, TreeNode root) {
        for (ListNode node : lists)
            for (; node != null; node = node.next) {
                root = new TreeNode(node.val, null, root);
                if (node.val < 0) root.left = root;
            }
        return root;
    }

    public void halve(double rows[][]) {
        for (double[] row : rows) for (int i = 0; i < row.length; i++) row[i] /= 2;
    }

    public int dropZeros(int[] nums) {
        int kept = 0;
        for (int each : nums) if (each != 0) nums[kept++] = each;
        return kept > 0 ? kept : -1;
    }
}

class Number {}
