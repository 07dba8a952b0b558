// How the types of closures and functions are spelled in an instance.
use std::fmt::{Debug, Display};

fn take<F>(_: F) -> u8 { 0 }
fn id<T>(x: T) -> T { x }
fn pair(_: impl Debug, _: impl Iterator<Item = impl Display>) {}
fn mixed<A, B>(_: impl Debug, _: A, _: B) {}

struct Wrap<T>(T);
enum Either<L, R> { Left(L), Right(R) }

impl<T> Wrap<T> {
    fn inside<U>(&self, _: U) { take(|| ()); }
}

mod shapes {
    pub trait Shape {
        fn area(&self) -> u8;
        fn provided(&self) { super::take(|| self.area()); }
    }
    pub struct Square;
    impl Shape for Square {
        fn area(&self) -> u8 { super::take(|| ()) }
    }
    pub fn free() { super::take(|| ()); }
}
use shapes::{Shape, Square};

fn generic<T, const N: usize>(_: [T; N]) { take(|| take(|| ())); (|| take(|| ()))(); }

// Those in macros are numbered last.
fn numbering() {
    println!("{}", id((1u8, || ())).0);
    id((2u16, || ()));
    let _ = vec![format!("{}", id((3u32, || ())).0), id((4u64, || ())).0.to_string()];
    assert!(matches!(id((5i8, || ())).0, 5), "{}", id((6i16, || ())).0);
    assert_eq!(id((7i32, || ())).0, 7, "{}", id((8i64, || ())).0);
    id((9usize, || ()));
}

const DOUBLE: fn(u8) -> u8 = |x| id(x) * 2;
const UNUSED: fn(i8) -> i8 = id;
static UNUSED_TOO: fn(i16) -> i16 = id;

fn main() {
    take(id::<char>);
    take(Wrap::<u8>);
    take(Some::<bool>);
    take(Either::<u8, ()>::Right);
    take(Wrap::<u8>::inside::<i8>);
    take(Square::area);
    take(<Square as Shape>::provided);
    take(shapes::free);
    take(i32::abs);
    take(str::len);
    take(String::new);
    take(u8::to_string);
    take(std::cmp::max::<u8>);
    take(id as fn(u32) -> u32);
    take(main as fn());
    take(str::trim as fn(&str) -> &str);
    take((|_, _| 0) as fn(&mut [&u8], Option<&String>) -> u8);
    take(&(|_: &u8| ()) as &dyn Fn(&u8));
    take(Box::new(|| 0u8) as Box<dyn FnOnce() -> u8 + Send + Sync>);
    take(id(&Square) as &(dyn Shape + Send));
    take([1].iter().map(|x| x + 1).filter(|_| true));
    Wrap(1u8).inside('c');
    Square.provided();
    Square.area();
    shapes::free();
    generic([1u8, 2]);
    numbering();
    pair(1u8, 'a'..'c');
    mixed::<u8, u16>("", 1, 2);
    let _never_called = || id(1.5f32);
    let _only_named = id::<f64>;
    println!("{}", DOUBLE(4));
}
