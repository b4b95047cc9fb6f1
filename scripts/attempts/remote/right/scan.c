#include <stdio.h>
#include <stdlib.h>

int broken[10];

/* The presses that type a channel, or 0 if it cannot be typed. */
int presses(int channel) {
    int count = 0;
    do {
        if (broken[channel % 10]) return 0;
        count++;
    } while (channel /= 10);
    return count;
}

int main(void) {
    int target, count, digit;
    if (scanf("%d %d", &target, &count) != 2) return 1;
    while (count-- > 0 && scanf("%d", &digit) == 1) broken[digit] = 1;
    int best = abs(target - 100);
    for (int channel = 0; channel < 1000000; channel++) {
        int typed = presses(channel);
        if (typed && typed + abs(channel - target) < best) best = typed + abs(channel - target);
    }
    printf("%d\n", best);
    return 0;
}
