// A type parameter that only picks an impl.
trait Op<T> {
    const NAME: &'static str;
    fn ap(a: T, b: T) -> T;
}

struct Sum;
struct Max;
impl<T: std::ops::Add<Output = T>> Op<T> for Sum {
    const NAME: &'static str = "sum";
    fn ap(a: T, b: T) -> T {
        a + b
    }
}

impl<T: PartialOrd> Op<T> for Max {
    const NAME: &'static str = "max";
    fn ap(a: T, b: T) -> T {
        if a > b {
            a
        } else {
            b
        }
    }
}

fn red<O: Op<T>, T: Copy>(x: &[T]) -> T {
    print!("{} ", O::NAME);
    match x {
        [a] => *a,
        [a, r @ ..] => O::ap(*a, red::<O, _>(r)),
        [] => unreachable!(),
    }
}

fn main() {
    println!("{} {}", red::<Sum, _>(&[1, 2]), red::<Max, f32>(&[1.0, 3.0]));
}
