// Wrong: it steps on after the last balloon, when the deque is empty.
#include <deque>
#include <iostream>

int main() {
    int count;
    std::cin >> count;
    std::deque<std::pair<int, int>> circle;
    for (int number = 1, note; number <= count && std::cin >> note; number++)
        circle.push_back({number, note});
    while (!circle.empty()) {
        auto [number, note] = circle.front();
        circle.pop_front();
        std::cout << number << ' ';
        for (; note > 1; note--) {
            circle.push_back(circle.at(0));
            circle.pop_front();
        }
        for (; note < 0; note++) {
            circle.push_front(circle.at(circle.size() - 1));
            circle.pop_back();
        }
    }
}
