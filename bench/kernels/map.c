#include <stdio.h>
#include <stdlib.h>

static unsigned long state = 1;

static unsigned long below(unsigned long bound) {
    state = state * 6364136223846793005UL + 1442695040888963407UL;
    return (state >> 33) % bound;
}

#define SLOTS 16384

struct slot {
    long is_taken;
    unsigned long key;
    long value;
};

static struct slot *position(struct slot *slots, unsigned long key) {
    unsigned long index = (key * 0x9e3779b97f4a7c15UL >> 40) & (SLOTS - 1);
    while (slots[index].is_taken && slots[index].key != key) index = (index + 1) & (SLOTS - 1);
    return &slots[index];
}

int main(void) {
    struct slot *slots = calloc(SLOTS, sizeof(struct slot));
    for (long value = 0; value < 8000; value++) {
        unsigned long key = below(20000);
        struct slot *slot = position(slots, key);
        slot->is_taken = 1;
        slot->key = key;
        slot->value = value;
    }
    long total = 0;
    for (long i = 0; i < 8000000; i++) {
        struct slot *slot = position(slots, below(20000));
        if (slot->is_taken) total += slot->value;
    }
    printf("%ld\n", total);
}
