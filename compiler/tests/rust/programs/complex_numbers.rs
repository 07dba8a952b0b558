// Operators whose output is an associated type.
#[derive(Debug, Clone, Copy, PartialEq)]
struct C<T> {
    re: T,
    im: T,
}

use std::ops::*;
impl<T> Mul for C<T>
where
    T: Copy + Mul<Output = T> + Sub<Output = T> + Add<Output = T>,
{
    type Output = C<T>;
    fn mul(self, o: Self) -> Self::Output {
        Self { re: self.re * o.re - self.im * o.im, im: self.re * o.im + self.im * o.re }
    }
}

impl<T: Add<U>, U> Add<C<U>> for C<T> {
    type Output = C<<T as Add<U>>::Output>;
    fn add(self, o: C<U>) -> Self::Output {
        C { re: self.re + o.re, im: self.im + o.im }
    }
}

impl Mul<f64> for C<f64> {
    type Output = Self;
    fn mul(self, k: f64) -> Self {
        C { re: self.re * k, im: self.im * k }
    }
}

impl<T: Copy + MulAssign> MulAssign<T> for C<T> {
    fn mul_assign(&mut self, k: T) {
        self.re *= k;
        self.im *= k
    }
}

fn sq<T: Mul + Copy>(x: T) -> T::Output {
    x * x
}

fn tw<T>(x: T) -> <T as Add>::Output
where
    T: Add + Clone,
{
    x.clone() + x
}

fn main() {
    let mut a = C { re: 1, im: 2 };
    a *= 2;
    let b = C { re: 0.5, im: 1.0 } * 2.0;
    println!("{:?} {:?} {:?} {} {}", sq(a), tw(b), a + a, sq(3u8), tw(1.5));
    println!("{}", (a * a).re);
}
