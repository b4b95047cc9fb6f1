// The array holds the channels up to 500,000, but the scan goes on to 999,999.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

bool broken[10];
int typed[500001];  // the presses that type a channel; 0 if it cannot be typed

int main() {
    int target, count, digit;
    cin >> target >> count;
    while (count-- > 0 && cin >> digit) broken[digit] = true;
    int best = abs(target - 100);
    for (int channel = 0; channel < 1000000; channel++) {
        if (broken[channel % 10] || (channel >= 10 && !typed[channel / 10])) continue;
        typed[channel] = channel < 10 ? 1 : typed[channel / 10] + 1;
        best = min(best, typed[channel] + abs(channel - target));
    }
    cout << best << '\n';
}
