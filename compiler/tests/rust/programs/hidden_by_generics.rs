// Vtables, function pointers and closures that generic code makes, and generic code then receives.
use std::fmt::{Debug, Display};

trait Named {
    fn name(&self) -> String;
}
trait Scaled<T>: Named {
    fn scaled(self: Box<Self>, by: T) -> T;
}
trait Shape: Scaled<i64> + Debug {
    fn grow(&mut self, by: i128) -> i128;
}

#[derive(Debug, Clone, Copy)]
struct Tile<T, const N: usize>(T, i128);

impl<T: Display, const N: usize> Named for Tile<T, N> {
    fn name(&self) -> String { format!("{}x{N}", self.0) }
}
impl<T: Display, const N: usize> Scaled<i64> for Tile<T, N> {
    fn scaled(self: Box<Self>, by: i64) -> i64 { by * N as i64 }
}
impl<T: Display + Debug, const N: usize> Shape for Tile<T, N> {
    fn grow(&mut self, by: i128) -> i128 {
        self.1 += by;
        self.1
    }
}

fn hide<T: Display + Debug + 'static, const N: usize>(item: T) -> Box<dyn Shape> {
    Box::new(Tile::<T, N>(item, 0))
}

fn greet<T: Named + ?Sized>(item: &T) -> String {
    format!("<{}>", item.name())
}

fn label<T: Debug, const N: usize>(item: T) -> String {
    format!("{item:?}/{N}")
}

fn labeller<T: Debug, const N: usize>() -> fn(T) -> String {
    label::<T, N>
}

fn apply<A, B>(function: fn(A) -> B, argument: A) -> B {
    function(argument)
}

fn repeated<T: Copy, const N: usize>(item: T) -> impl Fn() -> [T; N] + Copy {
    move || [item; N]
}

fn run<R>(mut action: impl FnMut() -> R) -> (R, R) {
    (action(), action())
}

fn main() {
    let mut shapes = vec![hide::<u8, 2>(7), hide::<&str, 3>("tile")];
    for shape in &mut shapes {
        shape.grow(1 << 80);
        let named: &dyn Named = shape.as_ref();
        let debug: &dyn Debug = shape.as_ref();
        println!("{} {} {debug:?} {}", greet(named), greet(shape.as_ref()), greet(&Tile::<_, 1>('c', 0)));
    }
    for shape in shapes {
        let scaled: Box<dyn Scaled<i64>> = shape;
        println!("{}", scaled.scaled(1000));
    }

    println!("{} {}", labeller::<f32, 4>()(0.5), apply(labeller::<_, 5>(), Some(())));
    println!("{:?} {}", apply(Some, 1u128 << 90), apply(|n: u8| n + 1, 1));

    let mut point = (0, 0);
    let mut step = move || {
        point.0 += 1;
        point
    };
    println!("{:?} {:?} {:?} {point:?}", run(step), step(), run(&mut step));
    println!("{:?}", run(repeated::<_, 2>((1, 'a'))));
}
