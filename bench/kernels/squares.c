#include <stdio.h>
#include <stdlib.h>

static unsigned long state = 1;

static unsigned long below(unsigned long bound) {
    state = state * 6364136223846793005UL + 1442695040888963407UL;
    return (state >> 33) % bound;
}

static long sum_of_squares(const long *items, long count) {
    long sum = 0;
    for (long i = 0; i < count; i++) sum += items[i] * items[i];
    return sum;
}

int main(void) {
    long *items = malloc(10000 * sizeof(long));
    for (long i = 0; i < 10000; i++) items[i] = below(1000);
    long total = 0;
    for (long round = 0; round < 10000; round++) {
        items[round] = below(1000);
        total += sum_of_squares(items, 10000);
    }
    printf("%ld\n", total);
}
