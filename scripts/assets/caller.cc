// Calls `solution` in Main.cc on the numbers from stdin, and writes its value to a file.
#define main own_main
#include "Main.cc"
#undef main
#undef int

#include <cstdio>
#include <type_traits>
#include <vector>

namespace judge_caller {

int number() {
    int value = 0;
    return std::scanf("%d", &value) == 1 ? value : 0;
}

std::vector<std::vector<int>> seats() {
    std::vector<std::vector<int>> list(number());
    for (auto& seat : list) seat = {number(), number()};
    return list;
}

template <class Function> void report(Function call) {
    if constexpr (std::is_void_v<decltype(call())>) {
        call();
    } else {
        double value = call();
        if (std::FILE* file = std::fopen("../returned", "w")) {
            std::fprintf(file, "%.17g", value);
            std::fclose(file);
        }
    }
}

}  // namespace judge_caller

int main() {
    int m = judge_caller::number();
    int n = judge_caller::number();
    auto infests = judge_caller::seats();
    auto vaccinateds = judge_caller::seats();
    judge_caller::report([&] { return solution(m, n, infests, vaccinateds); });
}
