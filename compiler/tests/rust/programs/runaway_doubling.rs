// The type doubles at every call.
fn d<T: Copy>(x: T, n: u32) {
    if n > 0 {
        d((x, x), n - 1)
    }
}

fn main() {
    d(1, 3)
}
