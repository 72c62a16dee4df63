#include <string>
#include <vector>

using namespace std;

int calls, map[3], visit, link, y1;

vector<int> solution(vector<vector<int>> sizes, vector<string> names) {
    map[0] = visit + link + y1;
    return {++calls, 6 / sizes.back().back(), (int)names[0].size()};
}
