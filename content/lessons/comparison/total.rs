trait Amount: Copy {
    fn zero() -> Self;
    fn plus(self, other: Self) -> Self;
}

impl Amount for i64 {
    fn zero() -> i64 { 0 }
    fn plus(self, other: i64) -> i64 { self + other }
}

impl Amount for f64 {
    fn zero() -> f64 { 0.0 }
    fn plus(self, other: f64) -> f64 { self + other }
}

fn repeat<T: Amount>(step: T, mut times: u32) -> T {
    let mut total = T::zero();
    while times > 0 {
        total = total.plus(step);
        times -= 1;
    }
    total
}

fn main() {
    println!("{} {:?}", repeat(500i64, 100), repeat(0.5f64, 100));
}
