extern "C" int puts(const char *);

struct Thing {};
struct Text : Thing {};

const char *describe(Thing) { return "something"; }
const char *describe(Text) { return "text"; }

template <typename T> const char *relay(T value) { return describe(value); }

int main() {
    puts(describe(Text{}));
    puts(relay(Text{}));
}
