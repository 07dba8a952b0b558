// `From`, `Into`, `Sum` and `AsRef` as bounds.
trait Shape {
    fn area(&self) -> f64;
    fn name() -> &'static str
    where
        Self: Sized,
    {
        "shape"
    }
}

#[derive(Clone, Copy)]
struct R<T> {
    w: T,
    h: T,
}

impl<T: Into<f64> + Copy> Shape for R<T> {
    fn area(&self) -> f64 {
        self.w.into() * self.h.into()
    }
}

fn total<S: Shape>(s: &[S]) -> f64 {
    let mut t = 0.0;
    for x in s {
        t += x.area();
    }
    t
}

fn conv<A, B: From<A>>(a: A) -> B {
    B::from(a)
}

fn avg<T: Copy + Into<f64>>(x: &[T]) -> f64 {
    let mut s = 0.0;
    for &v in x {
        s += v.into();
    }
    s / x.len() as f64
}

fn sum_all<T: std::iter::Sum<T> + Copy>(x: &[T]) -> T {
    x.iter().copied().sum()
}

fn s2<'a, T: std::iter::Sum<&'a T>>(x: &'a [T]) -> T {
    x.iter().sum()
}

fn show<S: AsRef<str>>(s: S) {
    println!("{}", s.as_ref())
}

fn name<S: Into<String>>(s: S) -> String {
    s.into()
}

fn main() {
    println!(
        "{} {} {} {} {} {}",
        total(&[R { w: 2u8, h: 3 }; 2]),
        R::<f32>::name(),
        conv::<u8, i64>(3),
        avg(&[1, 2]),
        sum_all(&[1.5, 2.0]),
        s2(&[1u8])
    );
    show("a");
    show(name("b"));
}
