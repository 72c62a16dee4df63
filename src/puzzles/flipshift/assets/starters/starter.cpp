#include <iostream>
#include <vector>

// Can flips bring all black discs (1) into one unbroken arc? This always says yes.
static bool separable(const std::vector<int> &discs) {
    return true;
}

int main() {
    int rings;
    std::cin >> rings;
    while (rings-- > 0) {
        int count;
        std::cin >> count;
        std::vector<int> discs(count);
        for (int &disc : discs)
            std::cin >> disc;
        std::cout << (separable(discs) ? "YES" : "NO") << '\n';
    }
}
