use std::ops::{Add, Mul};

struct Random(u64);

impl Random {
    fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) % bound
    }
}

fn sum_of_squares<T: Copy + Add<Output = T> + Mul<Output = T>>(items: &[T], zero: T) -> T {
    items.iter().map(|&item| item * item).fold(zero, |sum, square| sum + square)
}

fn main() {
    let mut random = Random(1);
    let mut items = Vec::new();
    for _ in 0..10_000 {
        items.push(random.below(1000) as i64);
    }
    let mut total = 0;
    for round in 0..10_000 {
        items[round] = random.below(1000) as i64;
        total += sum_of_squares(&items, 0);
    }
    println!("{total}");
}
