// A trait that gathers the arithmetic ones. The last line overflows.
use std::ops::*;
trait Num:
    Copy
    + Add<Output = Self>
    + Mul<Output = Self>
    + Sub<Output = Self>
    + Div<Output = Self>
    + PartialOrd
    + From<u8>
    + std::fmt::Display
{
    const ZERO: Self;
    fn one() -> Self {
        Self::from(1)
    }
}

impl Num for i32 {
    const ZERO: Self = 0;
}

impl Num for f32 {
    const ZERO: f32 = 0.0;
}

fn pow<T: Num>(b: T, e: u32) -> T {
    match e {
        0 => T::one(),
        n if n % 2 == 0 => {
            let h = pow(b, n / 2);
            h * h
        }
        n => b * pow(b, n - 1),
    }
}

fn mean<T: Num>(xs: &[T]) -> T {
    let mut s = T::ZERO;
    let mut n = T::ZERO;
    for x in xs.iter() {
        s = s + *x;
        n = n + 1.into();
    }
    s / n
}

fn dot<T, const N: usize>(a: [T; N], b: [T; N]) -> T
where
    T: Num,
{
    let mut s = T::ZERO;
    for (x, y) in a.iter().zip(b.iter()) {
        s = s + *x * *y
    }
    s
}

fn main() {
    println!(
        "{} {} {} {}",
        pow(2, 10),
        pow(1.5f32, 3),
        mean(&[1, 2, 6]),
        dot([1.0, 2.0], [3.0, 4.0])
    );
    println!("{}", pow(7, 20));
}
