// Everyday ways with `dyn`, `Rc` and stored closures.
use std::fmt::{Debug, Display};
use std::marker::PhantomData;
trait Monoid: Sized {
    fn empty() -> Self;
    fn combine(self, o: Self) -> Self;
}
impl Monoid for String {
    fn empty() -> Self { String::new() }
    fn combine(self, o: Self) -> Self { self + &o }
}
impl Monoid for i32 {
    fn empty() -> Self { 0 }
    fn combine(self, o: Self) -> Self { self + o }
}
fn fold_map<T, M: Monoid>(xs: &[T], f: impl Fn(&T) -> M) -> M { xs.iter().map(f).fold(M::empty(), M::combine) }
struct Pipeline<A, B, F: Fn(A) -> B> {
    f: F,
    _m: PhantomData<fn(A) -> B>,
}
impl<A, B, F: Fn(A) -> B> Pipeline<A, B, F> {
    fn new(f: F) -> Self { Pipeline { f, _m: PhantomData } }
    fn then<C>(self, g: impl Fn(B) -> C) -> Pipeline<A, C, impl Fn(A) -> C> { Pipeline::new(move |a| g((self.f)(a))) }
    fn run(&self, a: A) -> B { (self.f)(a) }
}
enum Lazy<T> {
    Todo(Option<Box<dyn FnOnce() -> T>>),
    Done(T),
}
impl<T> Lazy<T> {
    fn force(&mut self) -> &T {
        if let Lazy::Todo(f) = self {
            let v = f.take().unwrap()();
            *self = Lazy::Done(v);
        }
        match self {
            Lazy::Done(v) => v,
            _ => unreachable!(),
        }
    }
}
struct Stream<T>(T, Box<dyn Fn() -> Stream<T>>);
fn from(n: u32) -> Stream<u32> { Stream(n, Box::new(move || from(n + 1))) }
trait Observer<E> {
    fn notify(&mut self, e: &E);
}
impl<E, F: FnMut(&E)> Observer<E> for F {
    fn notify(&mut self, e: &E) { self(e) }
}
#[derive(Default)]
struct Bus<'a, E> {
    obs: Vec<Box<dyn Observer<E> + 'a>>,
}
impl<'a, E> Bus<'a, E> {
    fn on(&mut self, o: impl Observer<E> + 'a) { self.obs.push(Box::new(o)) }
    fn emit(&mut self, e: E) {
        for o in self.obs.iter_mut() {
            o.notify(&e)
        }
    }
}
trait Base {
    fn id(&self) -> u8;
    fn as_base(&self) -> &dyn Base
    where
        Self: Sized,
    {
        self
    }
}
trait AsDebug {
    fn as_debug(&self) -> &dyn Debug;
}
impl<T: Debug> AsDebug for T {
    fn as_debug(&self) -> &dyn Debug { self }
}
trait CloneBox {
    fn clone_box(&self) -> Box<dyn Animal>;
}
trait Animal: CloneBox + AsDebug + Base {
    fn sound(&self) -> &'static str;
}
impl<T: 'static + Animal + Clone> CloneBox for T {
    fn clone_box(&self) -> Box<dyn Animal> { Box::new(self.clone()) }
}
#[derive(Clone, Debug)]
struct Dog;
#[derive(Clone, Debug)]
enum Bird {
    Crow,
    Owl(u8),
}
impl Base for Dog {
    fn id(&self) -> u8 { 1 }
}
impl Base for Bird {
    fn id(&self) -> u8 { 2 }
}
impl Animal for Dog {
    fn sound(&self) -> &'static str { "woof" }
}
impl Animal for Bird {
    fn sound(&self) -> &'static str {
        match self {
            Bird::Crow => "caw",
            _ => "hoo",
        }
    }
}
impl PartialEq for dyn Animal {
    fn eq(&self, o: &Self) -> bool { self.id() == o.id() }
}
fn loudest(all: &[Box<dyn Animal>]) -> Option<&dyn Animal> {
    all.iter().map(|b| b.as_ref()).max_by_key(|a| a.sound().len())
}
fn first(all: &mut [Box<dyn Animal>]) -> Option<&mut Box<dyn Animal>> { all.iter_mut().find(|a| a.id() == 2) }
fn count<T: ?Sized>(xs: &[&T]) -> usize { xs.len() }
fn show_all(xs: &[&dyn Display]) -> String { xs.iter().map(|x| x.to_string()).collect::<Vec<_>>().join(" ") }
fn make<T: Default + Debug + 'static>() -> fn() -> Box<dyn Debug> { || Box::new(T::default()) }
struct Wrapper<T: ?Sized>(Box<T>);
fn main() {
    println!("{} {}", fold_map(&[1, 2], |x| x * 2), fold_map(&[1, 2], i32::to_string));
    println!("{}", Pipeline::new(|x: u8| x as u32 + 1).then(|x| x * 2).then(|x| format!("<{x}>")).run(3));
    let s = String::from("s");
    let mut l = Lazy::Todo(Some(Box::new(move || s + "!")));
    println!("{} {}", l.force().clone(), from(1).1().1().0);
    let mut sum = 0;
    {
        let mut bus = Bus::default();
        bus.on(|e: &i32| sum += e);
        bus.emit(2);
        bus.emit(3);
    }
    let mut zoo: Vec<Box<dyn Animal>> = Vec::new();
    zoo.push(Box::new(Bird::Owl(1)));
    zoo.push(Box::new(Dog));
    zoo.insert(0, zoo[1].clone_box());
    zoo.sort_by_key(|a| a.sound());
    *first(&mut zoo).unwrap() = Box::new(Bird::Crow);
    println!(
        "{sum} {:?} {} {} {}",
        loudest(&zoo).map(|a| a.as_debug()),
        *zoo[1] == *zoo[2],
        Dog.as_base().id(),
        count::<dyn Animal>(&[&Dog, &Bird::Crow])
    );
    let refs: Vec<&dyn Animal> = zoo.iter().map(Box::as_ref).collect();
    let opt: Option<Box<dyn Animal>> = zoo.last().map(|a| a.clone_box());
    let w: Wrapper<dyn Debug> = Wrapper(Box::new(1));
    println!(
        "{} {} {:?} {:?} {:?}",
        count(&refs),
        show_all(&[&1, &"a", &2.5]),
        opt.as_deref().map(Animal::sound),
        [make::<u8>(), make::<String>()].map(|f| f()),
        w.0
    );
}
