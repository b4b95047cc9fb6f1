#include <stdio.h>
#include <stdlib.h>

int broken[10];

int main(void) {
    int target, count, digit;
    if (scanf("%d %d", &target, &count) != 2) return 1;
    while (count-- > 0 && scanf("%d", &digit) == 1) broken[digit] = 1;
    int best = abs(target - 100);
    for (int channel = 0; channel <= 1000000; channel++) {
        int rest = channel, length = 0;
        while (rest > 0 && !broken[rest % 10]) {
            rest /= 10;
            length++;
        }
        if (rest == 0 && length + abs(channel - target) < best) best = length + abs(channel - target);
    }
    printf("%d\n", best);
    return 0;
}
