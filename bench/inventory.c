/* inventory.rs in C, with each instance written out. */
#include <stddef.h>
#include <stdio.h>

typedef struct { unsigned pages; } Book;
typedef struct { Book first, second; } TwoBooks;
typedef struct { Book first; TwoBooks second; } ThreeBooks;

static double price_of_book(const Book *book) {
    return book->pages / 40.0;
}

static double price_of_two(const TwoBooks *bundle) {
    return 0.9 * (price_of_book(&bundle->first) + price_of_book(&bundle->second));
}

static double price_of_three(const ThreeBooks *bundle) {
    return 0.9 * (price_of_book(&bundle->first) + price_of_two(&bundle->second));
}

static double with_tax(const ThreeBooks *bundle, double rate) {
    return price_of_three(bundle) * (1.0 + rate);
}

static void show_book(const Book *book) {
    printf("%u pages", book->pages);
}

static const Book *largest(const Book *items, size_t count) {
    if (count == 0) return NULL;
    const Book *best = items;
    for (size_t i = 0; i < count; i++) {
        if (items[i].pages > best->pages) best = &items[i];
    }
    return best;
}

static int total_of_ints(int sum, const int *items, size_t count) {
    for (size_t i = 0; i < count; i++) sum += items[i];
    return sum;
}

static double total_of_doubles(double sum, const double *items, size_t count) {
    for (size_t i = 0; i < count; i++) sum += items[i];
    return sum;
}

int main(void) {
    Book shelf[] = {{320}, {96}, {1150}};
    const Book *book = largest(shelf, 3);
    if (book) {
        printf("longest: ");
        show_book(book);
        printf("\n");
    }
    ThreeBooks gift = {{200}, {{80}, {120}}};
    printf("%.2f %d %g\n", with_tax(&gift, 0.2), total_of_ints(0, (int[]){1, 2, 3}, 3),
           total_of_doubles(0.0, (double[]){0.5, 0.25}, 2));
    return 0;
}
