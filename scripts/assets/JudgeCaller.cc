// Calls `solution` in Main.cc. src/choose/kind.rs lists the files used.
// This is C++11, as an old compiler knows little more.

// The file's own main is never called. These two words stop a warning for a missing return.
#define main(...) inline __attribute__((noreturn)) judge_unused_main(__VA_ARGS__)
#include "Main.cc"
#undef main
#undef int
#undef double

#include <cstdio>
#include <vector>

// Every name starts with judge_, so that no macro of the file changes it.
template <class Judge_int> using judge_list = std::vector<std::vector<Judge_int>>;
std::FILE* judge_arguments;

int judge_number() {
    int judge_value = 0;
    return std::fscanf(judge_arguments, "%d", &judge_value) == 1 ? judge_value : 0;
}

template <class Judge_int> judge_list<Judge_int> judge_seats() {
    judge_list<Judge_int> judge_all(judge_number());
    for (auto& judge_seat : judge_all) judge_seat = {judge_number(), judge_number()};
    return judge_all;
}

// Of these two declarations, the first applies if solution takes lists of int. The
// second is for a file with `#define int long long`.
template <class Judge_int>
auto judge_int_type(Judge_int judge_side, judge_list<Judge_int>* judge_all = nullptr)
    -> decltype(solution(judge_side, judge_side, *judge_all, *judge_all), int());
long long judge_int_type(...);

// The second of these is for a solution that returns nothing.
template <class Judge_run> auto judge_write(Judge_run judge_run, int) -> decltype(void(judge_run() + 0)) {
    double judge_value = judge_run();
    if (judge_value == 0) judge_value = 0; // turns -0.0 into 0, so that no minus sign is written
    std::FILE* judge_returned = std::fopen("../returned", "w");
    std::fprintf(judge_returned, "%.17g", judge_value);
    std::fclose(judge_returned); // now, as the destructor of a global variable may never end
}
template <class Judge_run> void judge_write(Judge_run judge_run, long) { return judge_run(); }

template <class Judge_int> void judge_call() {
    Judge_int judge_m = judge_number(), judge_n = judge_number();
    auto judge_sick = judge_seats<Judge_int>(), judge_immune = judge_seats<Judge_int>();
    std::fclose(std::fopen("../called", "w"));
    judge_write([&] { return solution(judge_m, judge_n, judge_sick, judge_immune); }, 0);
}

int main() {
    judge_arguments = std::fopen("../arguments", "r");
    judge_call<decltype(judge_int_type(0))>();
}
