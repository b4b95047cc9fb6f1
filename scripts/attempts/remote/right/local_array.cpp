// Keeps 12 MB on the stack, which the judge allows and a usual shell does not.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

int main() {
    int target, count, digit;
    bool broken[10] = {};
    cin >> target >> count;
    while (count-- > 0 && cin >> digit) broken[digit] = true;
    int typed[3000000] = {};  // 0: it cannot be typed
    int best = abs(target - 100);
    for (int channel = 0; channel < 1000000; channel++) {
        if (broken[channel % 10] || (channel >= 10 && !typed[channel / 10])) continue;
        typed[channel] = channel < 10 ? 1 : typed[channel / 10] + 1;
        best = min(best, typed[channel] + abs(channel - target));
    }
    cout << best << '\n';
}
