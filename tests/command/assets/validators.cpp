// Several validators in one program, so that the tests compile once. RULES names the one to run.
#include "testlib.h"

#include <cstdlib>
#include <numeric>
#include <vector>

namespace {

int read_line(int low, int high, const char *name) {
    int value = inf.readInt(low, high, name);
    inf.readEoln();
    return value;
}

void odd_permutation() {
    int n = read_line(1, 5000, "N");
    ensuref(n % 2 == 1, "N is %d", n);
    std::vector<int> values = inf.readInts(n, 1, n, "A");
    inf.readEoln();
    ensure(std::set<int>(values.begin(), values.end()).size() == values.size());
}

void connected_graph() {
    int n = inf.readInt(2, 100, "N");
    inf.readSpace();
    int m = inf.readInt(1, 100000, "M");
    inf.readEoln();
    ensure(m <= n * (n - 1) / 2);
    std::set<std::pair<int, int>> edges;
    std::vector<int> parts(n + 1);
    std::iota(parts.begin(), parts.end(), 0);
    for (int i = 0; i < m; i++) {
        int from = inf.readInt(1, n, "u");
        inf.readSpace();
        int to = inf.readInt(1, n, "v");
        inf.readEoln();
        // CHECK: the statement speaks of pairs, so a self-loop or a duplicate is rejected.
        ensure(from != to && edges.insert(std::minmax(from, to)).second);
        std::replace(parts.begin(), parts.end(), int{parts[from]}, int{parts[to]});
    }
    ensure(std::count(parts.begin(), parts.end(), parts[1]) == n);
}

void maze() {
    int rows = inf.readInt(1, 300, "R");
    inf.readSpace();
    size_t columns = inf.readInt(1, 400, "C");
    inf.readEoln();
    std::string cells;
    for (int i = 0; i < rows; i++) {
        std::string row = inf.readLine("[^]+", "row");
        ensure(row.size() == columns && row.find_first_not_of(".#S") == std::string::npos);
        cells += row;
    }
    ensure(std::count(cells.begin(), cells.end(), 'S') == 1);
}

void heights() {
    int side = read_line(1, 40, "N");
    for (int i = 0; i < side; i++) {
        inf.readInts(side, 1, 5000, "height");
        inf.readEoln();
    }
}

void walls() {
    int side = read_line(1, 40, "N");
    for (int i = 0; i < side; i++)
        ensure((int)inf.readLine("[.#]{1,40}", "row").size() == side);
}

void commands() {
    for (int count = read_line(1, 3000, "Q"); count > 0; count--) {
        std::string word = inf.readToken();
        ensure(word == "add" || word == "print");
        if (word == "add") {
            inf.readSpace();
            inf.readToken("[A-Z][a-z]{2,5}(-x|-y)?", "name");
        }
        inf.readEoln();
    }
}

void limited_sum() {
    int sum = 0;
    for (int tests = read_line(1, 1000, "T"); tests > 0; tests--) {
        int n = inf.readInt(1, 20000, "N");
        inf.readEoln();
        ensure((sum += n) <= 60000);
        inf.readLongs(n, -1000000000000, 1000000000000, "A");
        inf.readEoln();
    }
}

void until_zero() {
    for (int count = 1; read_line(0, 1000000, "N") != 0; count++)
        ensure(count <= 2000);
}

void price() {
    read_line(1, 9, "N");
    inf.readStrictDouble(0, 100, 2, 2, "P");
    inf.readEoln();
}

void only_small() {
    int n = read_line(1, 100000, "N");
    inf.readInts(n, 1, 9, "A");
    inf.readEoln();
    ensure(n < 100);
}

void endless() {
    for (volatile int n = read_line(1, 9, "N"); n > 0;)
        continue;
}

void brackets() {
    inf.readLine("[()\\[\\]]{1,30}", "s");
}

void two_digits() {
    int first = read_line(-1, 3, "A");
    ensure(read_line(-3, 1, "B") != first);
}

void lessons() {
    int n = inf.readInt(1, 100000, "N");
    inf.readSpace();
    read_line(1, n, "M");
    inf.readInts(n, -1000000000, 1000000000, "A");
    inf.readEoln();
}

void bracketed_lists() {
    int sum = 0;
    for (int tests = read_line(1, 100, "T"); tests > 0; tests--) {
        int n = inf.readInt(1, 3000, "n");
        inf.readEoln();
        sum += n;
        inf.readChar('[');
        for (int i = 1; i <= n; i++) {
            char letter;
            while ((letter = inf.readChar()) != ',' && letter != ']')
                ensure(isdigit(letter));
            if (i < n)
                ensure(letter == ',');
            else
                ensure(letter == ']');
        }
        inf.readEoln();
    }
    ensure(sum <= 21000);
}

void fields() {
    for (int tests = read_line(1, 2, "T"); tests > 0; tests--) {
        int width = inf.readInt(1, 50, "W");
        inf.readSpace();
        int height = inf.readInt(1, 40, "H");
        inf.readSpace();
        std::set<std::pair<int, int>> cells;
        for (int count = read_line(1, 2500, "K"); count > 0; count--) {
            int x = inf.readInt(0, width - 1, "x");
            inf.readSpace();
            int y = inf.readInt(0, height - 1, "y");
            inf.readEoln();
            ensure(cells.emplace(x, y).second);
        }
    }
}

void loose_blanks() {
    while (!inf.seekEof()) {
        ensure(isdigit(inf.curChar()));
        inf.readInt(1, 50, "A");
    }
}

void guessed_weight() {
    int n = read_line(1, 1000, "N");
    for (int i = 0; i < n; i++) {
        inf.readInt(1, 500, "price");
        inf.readSpace();
        // CHECK: the statement gives no upper bound for a weight,
        // so this is a practical cap.
        inf.readInt(1, 1000000000, "weight");
        inf.readEoln();
    }
}

void friends() {
    for (int n = read_line(1, 100, "N"); n > 0; n--) {
        inf.readToken("[a-z]{1,5}", "one");
        inf.readSpace();
        inf.readToken("[a-z]{1,5}", "other");
        inf.readEoln();
    }
}

void wide_score() {
    // We don't have explicit bounds in the statement, so allow a wide range.
    inf.readInt(-1000000000, 1000000000, "score");
    inf.readEoln();
}

void guessed_tests() {
    // CHECK: the statement does not bound the number of test cases.
    const int most_tests = 5000;
    int tests = inf.readInt(1, most_tests, "Q");
    inf.readEoln();
    for (; tests > 0; tests--) {
        inf.readInts(read_line(1, 9000, "N"), 1, 9, "A");
        inf.readEoln();
    }
}

void loose_graph() {
    int n = inf.readInt(1, 1000, "N");
    inf.readSpace();
    for (int m = read_line(0, 3000, "M"); m > 0; m--) {
        inf.readInt(1, n, "u");
        inf.readSpace();
        inf.readInt(1, n, "v");
        inf.readEoln();
    }
}

} // namespace

int main(int argc, char **argv) {
    registerValidation(argc, argv);
    std::map<std::string, void (*)()> validators = {{"odd_permutation", odd_permutation},
                                                    {"connected_graph", connected_graph},
                                                    {"maze", maze},
                                                    {"heights", heights},
                                                    {"walls", walls},
                                                    {"commands", commands},
                                                    {"limited_sum", limited_sum},
                                                    {"until_zero", until_zero},
                                                    {"only_small", only_small},
                                                    {"price", price},
                                                    {"fields", fields},
                                                    {"brackets", brackets},
                                                    {"two_digits", two_digits},
                                                    {"lessons", lessons},
                                                    {"bracketed_lists", bracketed_lists},
                                                    {"loose_blanks", loose_blanks},
                                                    {"guessed_weight", guessed_weight},
                                                    {"guessed_tests", guessed_tests},
                                                    {"loose_graph", loose_graph},
                                                    {"friends", friends},
                                                    {"wide_score", wide_score},
                                                    {"endless", endless}};
    validators.at(std::getenv("RULES"))();
    inf.readEof();
}
