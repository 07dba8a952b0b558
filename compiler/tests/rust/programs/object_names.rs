// Impls for objects and pointers, and how their instances are spelled.
use std::fmt::Debug;
struct Wrapper<T: ?Sized>(Box<T>);
trait Shape {
    fn area(&self) -> u8;
}
impl Shape for u8 {
    fn area(&self) -> u8 { *self }
}
impl dyn Shape {
    fn with<T>(&self, t: T) -> T { t }
}
impl<'a> Shape for &'a dyn Shape {
    fn area(&self) -> u8 { (**self).area() + 1 }
}
impl Shape for Box<dyn Shape> {
    fn area(&self) -> u8 { (**self).area() + 2 }
}
impl Shape for fn() -> u8 {
    fn area(&self) -> u8 { self() }
}
impl<T> Shape for Wrapper<dyn Fn() -> T> {
    fn area(&self) -> u8 { 9 }
}
impl Debug for Wrapper<dyn Shape> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "w") }
}
impl Debug for dyn Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "s") }
}
impl Clone for Box<dyn Shape> {
    fn clone(&self) -> Self { Box::new(1u8) }
}
impl<F: Fn()> std::ops::Add<F> for Wrapper<u8> {
    type Output = ();
    fn add(self, f: F) { f() }
}
fn take<T>(_: T) {}
struct W<T>(T);
impl<T> Iterator for W<T> {
    type Item = u8;
    fn next(&mut self) -> Option<u8> {
        take(|| 1);
        None
    }
}
impl<T> W<T> {
    fn m(&self) {
        fn inner<U>() { take(|| 2); }
        inner::<u8>();
    }
    const F: fn() = || take(|| 3);
}
fn area_of<T: Shape>(t: T) -> u8 { t.area() }
mod a {
    pub mod b {
        pub trait Tr {
            fn f(&self) {}
        }
        impl Tr for () {}
        pub fn g<T>(_: T) { crate::take(|| ()); }
    }
}
fn main() {
    let d: &dyn Shape = &1u8;
    let b: Box<dyn Shape> = Box::new(2u8);
    let w: Wrapper<dyn Fn() -> char> = Wrapper(Box::new(|| 'c'));
    println!(
        "{} {} {} {} {} {:?} {:?}",
        area_of(d),
        area_of(b.clone()),
        area_of((|| 4) as fn() -> u8),
        area_of(w),
        b.with(1),
        b,
        Wrapper(b.clone())
    );
    Wrapper(Box::new(1u8)) + || ();
    W('c').next();
    W(1u8).m();
    W::<bool>::F();
    take(&() as &dyn a::b::Tr);
    a::b::g(a::b::g::<u8>);
    take(vec![1u8].into_iter().flat_map(Some).peekable());
    take("a".chars().scan(0u8, |_, c| Some(c)).zip(std::iter::repeat(1u8)));
    take("a b".split(' '));
    take(Box::new(1u8) as Box<dyn Debug>);
    take(Box::new(0u8..1) as Box<dyn DoubleEndedIterator<Item = u8>>);
    let e: Box<dyn std::error::Error + Send + Sync> = "e".into();
    take(e);
    take(Vec::<u8>::new);
    take(Option::<u8>::is_some);
    take(u8::default);
    take(<[u8]>::len);
    take(char::is_alphabetic);
    take(drop::<u8>);
    take(f64::sqrt);
    take(u8::max);
}
