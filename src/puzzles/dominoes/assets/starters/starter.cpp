#include <string>

using namespace std;

class Solution {
  public:
    // Return the row once nothing moves. This returns it as it is.
    string pushDominoes(string dominoes) {
        return dominoes;
    }
};
