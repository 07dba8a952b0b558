// Standard traits, implemented for standard types and references.
struct W<T>(T);
impl<T> std::ops::Mul<W<T>> for f64 {
    type Output = f64;
    fn mul(self, _: W<T>) -> f64 {
        self
    }
}

impl<'a, T: Copy> std::ops::Add for &'a W<T> {
    type Output = T;
    fn add(self, _: Self) -> T {
        self.0
    }
}

impl<T> From<W<T>> for String {
    fn from(_: W<T>) -> String {
        "w".into()
    }
}

fn main() {
    println!("{} {} {}", 2.0 * W(1), &W(1) + &W(2), String::from(W('c')));
}
