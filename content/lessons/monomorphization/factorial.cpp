template <int N> struct Factorial {
    static const int value = N * Factorial<N - 1>::value;
};

template <> struct Factorial<0> {
    static const int value = 1;
};

int answer() { return Factorial<6>::value; }
