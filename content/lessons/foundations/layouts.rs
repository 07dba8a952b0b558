use std::mem::size_of;

struct Pair<T> {
    first: T,
    second: T,
}

fn main() {
    println!("{}", size_of::<Pair<u8>>());
    println!("{}", size_of::<Pair<f64>>());
    println!("{}", size_of::<Pair<Pair<f64>>>());
}
