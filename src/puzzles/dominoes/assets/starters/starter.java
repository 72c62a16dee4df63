class Solution {
    // Return the row once nothing moves. This returns it as it is.
    public String pushDominoes(String dominoes) {
        return dominoes;
    }
}
