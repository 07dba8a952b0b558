use std::ops::Add;

fn twice<T: Add<Output = T> + Copy>(x: T) -> T {
    x + x
}

fn main() {
    println!("{} {}", twice(21u64), twice(1.25f64));
}
