struct Random(u64);

impl Random {
    fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) % bound
    }
}

fn largest<T: PartialOrd + Copy>(items: &[T]) -> T {
    let mut best = items[0];
    for &item in items {
        if item > best {
            best = item;
        }
    }
    best
}

fn main() {
    let mut random = Random(1);
    let mut items = Vec::new();
    for _ in 0..10_000 {
        items.push(random.below(1_000_000) as i64);
    }
    let mut total = 0;
    for round in 0..10_000 {
        items[round] = random.below(2_000_000) as i64;
        total += largest(&items);
    }
    println!("{total}");
}
