#include <iostream>
#include <string>

std::string a, b;

int main() {
    std::cin >> a >> b;
    int same = 0;
    for (size_t i = 1; i <= a.size(); i++)
        if (a[i] == b[i])
            same++;
    std::cout << same << "\n";
}
