// A reference is a wrapper too.
fn d<T>(x: T, n: u32) {
    if n > 0 {
        d(&x, n - 1)
    }
}

fn main() {
    d(1, 3)
}
