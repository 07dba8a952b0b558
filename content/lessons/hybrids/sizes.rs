fn store<T>(item: T) -> Vec<T> {
    vec![item]
}

fn main() {
    let kept = store(1u8).len()
        + store(true).len()
        + store(1u32).len()
        + store('c').len()
        + store(1u64).len()
        + store(1.5f64).len()
        + store(Box::new(1u8)).len()
        + store((1u32, 2u32)).len();
    println!("{kept}");
}
