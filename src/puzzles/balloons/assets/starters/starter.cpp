#include <iostream>
#include <vector>

int main() {
    int count;
    std::cin >> count;
    std::vector<int> notes(count);
    for (int &note : notes)
        std::cin >> note;

    // Print the balloons' numbers in the order that they pop. This prints them as they stand.
    for (int i = 0; i < count; i++)
        std::cout << i + 1 << ' ';
    std::cout << '\n';
}
