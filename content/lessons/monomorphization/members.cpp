template <typename T> struct Cell {
    T value;
    T get() const { return value; }
    int length() const { return value.size(); }
};

int main() {
    Cell<int> whole{0};
    Cell<char> letter{0};
    return whole.get() + letter.get();
}
