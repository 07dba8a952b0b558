#include <stdio.h>
#include <stdlib.h>

static unsigned long state = 1;

static unsigned long below(unsigned long bound) {
    state = state * 6364136223846793005UL + 1442695040888963407UL;
    return (state >> 33) % bound;
}

static long largest(const long *items, long count) {
    long best = items[0];
    for (long i = 0; i < count; i++) {
        if (items[i] > best) best = items[i];
    }
    return best;
}

int main(void) {
    long *items = malloc(10000 * sizeof(long));
    for (long i = 0; i < 10000; i++) items[i] = below(1000000);
    long total = 0;
    for (long round = 0; round < 10000; round++) {
        items[round] = below(2000000);
        total += largest(items, 10000);
    }
    printf("%ld\n", total);
}
