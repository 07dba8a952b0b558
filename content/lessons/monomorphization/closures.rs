fn apply<F: Fn(u32) -> u32>(step: F) -> u32 {
    step(1)
}

fn main() {
    let first = apply(|n| n + 1);
    let second = apply(|n| n + 1);
    println!("{}", first + second);
}
