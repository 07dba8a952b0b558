// `Rc`, `impl Trait` in a trait, and a `main` that fails.
use std::fmt::Debug;
use std::rc::Rc;
trait Animal: Debug {
    fn legs(&self) -> u8;
    fn shared(self: Rc<Self>) -> Rc<dyn Debug>;
}
#[derive(Debug, PartialEq, Clone)]
struct Cat(u8);
impl Animal for Cat {
    fn legs(&self) -> u8 { self.0 }
    fn shared(self: Rc<Self>) -> Rc<dyn Debug> { self }
}
#[derive(Debug, Clone)]
enum List<T> {
    Nil,
    Cons(T, Rc<List<T>>),
}
#[derive(Clone)]
struct P<T>(Rc<dyn Fn(u8) -> T>);
fn shared() {
    let cat = Rc::new(Cat(4));
    let all: Vec<Rc<dyn Animal>> = vec![cat.clone(), Rc::new(Cat(3)), Rc::from(Box::new(Cat(2)) as Box<dyn Animal>)];
    println!("{} {:?} {}", all.iter().map(|a| a.legs()).sum::<u8>(), keep(Rc::clone(&all[0])).shared(), *cat == Cat(4));
    let tail = Rc::new(List::Cons(1, Rc::new(List::Nil)));
    println!("{:?} {:?}", List::Cons(2, tail.clone()), tail);
    let p = P(Rc::new(|x| x as char));
    let q = p.clone();
    let n: u64 = 3u8 as _;
    println!("{} {} {n} {}", (p.0)(65), q.0(66), size_of::<Option<Rc<dyn Animal>>>());
}
use std::fmt::Display;
trait Container {
    type Item;
    fn items(&self) -> impl Iterator<Item = Self::Item> + '_;
    fn label(&self) -> Option<impl Display>;
}
struct Bag<T>(Vec<T>);
impl<T: Clone> Container for Bag<T> {
    type Item = T;
    fn items(&self) -> impl Iterator<Item = T> + '_ { self.0.iter().map(|x| x.clone()) }
    fn label(&self) -> Option<impl Display> { Some(7u8) }
}
impl Container for u8 {
    type Item = u8;
    fn items(&self) -> std::ops::Range<u8> { 0..*self }
    fn label(&self) -> Option<&str> { Some("n") }
}
fn keep<T>(x: T) -> T { x }
fn show<C: Container>(c: &C)
where
    C::Item: Display,
{
    for i in keep(c.items()) {
        print!("{i} ");
    }
    println!("{}", c.label().unwrap());
}
fn main() -> Result<(), Box<dyn std::error::Error>> {
    shared();
    show(&Bag(vec!['a', 'b']));
    show(&3u8);
    println!("{:?}", keep(&[1, 2, 3, 4]).iter().skip(1).take(2).rev().map(|n| (0..*n).sum::<u32>()).max());
    let n = 2;
    println!("{} {:?}", keep(Bag(vec![1]).label().unwrap()), ((-4..-n).count(), (-9..-1).len(), matches!(-n, -5..-1)));
    "x".parse::<u8>()?;
    Ok(())
}
