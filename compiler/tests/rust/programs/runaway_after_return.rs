// Code after `return` is not searched.
fn d<T>(x: T) {
    return;
    d(Some(x))
}

fn main() {
    d(1)
}
