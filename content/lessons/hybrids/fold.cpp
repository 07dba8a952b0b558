struct Dog;
struct Cat;

template <typename T> T second(T *items) { return items[1]; }

template Dog *second(Dog **);
template Cat *second(Cat **);
template long second(long *);
template int second(int *);
template double second(double *);

int main() {}
