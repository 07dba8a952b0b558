template <typename T> T larger(T a, T b) {
    return a < b ? b : a; // any T
}

template <typename T> concept Ordered = requires(T a) { a < a; };

template <Ordered T> T checked_larger(T a, T b) {
    return a < b ? b : a;
}

struct Point { int x, y; };

int main() {
    larger(Point{1, 2}, Point{3, 4});
    checked_larger(Point{1, 2}, Point{3, 4});
}
