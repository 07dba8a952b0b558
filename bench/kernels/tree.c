#include <stdio.h>
#include <stdlib.h>

static unsigned long state = 1;

static unsigned long below(unsigned long bound) {
    state = state * 6364136223846793005UL + 1442695040888963407UL;
    return (state >> 33) % bound;
}

struct node {
    long value;
    struct node *left, *right;
};

static int insert(struct node **tree, long value) {
    struct node *node = *tree;
    if (!node) {
        *tree = calloc(1, sizeof(struct node));
        (*tree)->value = value;
        return 1;
    }
    if (value < node->value) return insert(&node->left, value);
    if (value > node->value) return insert(&node->right, value);
    return 0;
}

int main(void) {
    struct node *tree = NULL;
    long size = 0;
    for (long i = 0; i < 1500000; i++) size += insert(&tree, below(10000));
    printf("%ld\n", size);
}
