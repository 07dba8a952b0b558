fn swap<A, B>(pair: (A, B)) -> (B, A) {
    (pair.1, pair.0)
}

fn main() {
    let once = swap((1u8, true));
    let twice = swap(once);
    let thrice = swap(twice);
    println!("{:?}", thrice);
}
