#include <stdio.h>
#include <stdlib.h>

static unsigned long state = 1;

static unsigned long below(unsigned long bound) {
    state = state * 6364136223846793005UL + 1442695040888963407UL;
    return (state >> 33) % bound;
}

static void swap(long *items, long a, long b) {
    long item = items[a];
    items[a] = items[b];
    items[b] = item;
}

static long partition(long *items, long count) {
    long last = count - 1;
    swap(items, last / 2, last);
    long boundary = 0;
    for (long index = 0; index < last; index++) {
        if (items[index] < items[last]) swap(items, index, boundary++);
    }
    swap(items, boundary, last);
    return boundary;
}

static void quicksort(long *items, long count) {
    if (count > 1) {
        long middle = partition(items, count);
        quicksort(items, middle);
        quicksort(items + middle + 1, count - middle - 1);
    }
}

int main(void) {
    long *items = malloc(10000 * sizeof(long));
    long total = 0;
    for (long round = 0; round < 150; round++) {
        for (long i = 0; i < 10000; i++) items[i] = below(1000000);
        quicksort(items, 10000);
        total += items[round * 50];
    }
    printf("%ld\n", total);
}
