use std::fmt::{Debug, Display};

fn show(value: impl Display) -> String { format!("[{value}]") }
fn debug(value: &(impl Debug + ?Sized)) { println!("{value:?}") }
fn total(items: impl IntoIterator<Item = u32>) -> u32 { items.into_iter().sum() }
fn keep<T>(value: T) -> T { value }

fn adder(n: i32) -> impl Fn(i32) -> i32 + Copy { move |x| x + n }
fn counter() -> impl FnMut() -> u32 { let mut count = 0; move || { count += 1; count } }
fn farewell(name: String) -> impl FnOnce() -> String { || name + " left" }
fn compose<A, B, C>(f: impl Fn(A) -> B, g: impl Fn(B) -> C) -> impl Fn(A) -> C { move |x| g(f(x)) }
fn evens(limit: u32) -> impl Iterator<Item = u32> + Clone { (0..limit).filter(|n| n % 2 == 0) }
fn labels<'a, T: Display>(items: &'a [T]) -> impl Iterator<Item = impl Display> + 'a { items.iter().map(show) }
fn number() -> impl Display + Send + PartialOrd<u8> { 7u8 }
fn maybe(present: bool) -> Option<(impl Debug, impl Fn() -> char)> { present.then(|| (vec![1u8], || 'x')) }
fn countdown(n: u8) -> impl Display { if n == 0 { return n; } countdown(n - 1) }
fn doubled<I: Iterator>(items: I) -> impl Iterator<Item = (I::Item, I::Item)> where I::Item: Clone {
    items.map(|item| (item.clone(), item))
}
fn relay() -> impl Iterator<Item = u32> { evens(7).flat_map(|n| evens(n)) }
fn sendable<T: Send + Sync>(_: &T) {}

struct Tree { value: u32, children: Vec<Tree> }

impl Tree {
    fn values(&self) -> impl Iterator<Item = u32> + '_ { self.children.iter().map(|child| child.value) }
    fn sum(&self) -> impl Fn() -> u32 + '_ {
        move || self.value + self.children.iter().map(|child| child.sum()()).sum::<u32>()
    }
}

trait Sink { fn put(&mut self, item: impl Display); }
impl Sink for String { fn put(&mut self, item: impl Display) { self.push_str(&show(item)) } }

fn main() {
    let plus = adder(2);
    let mut next = counter();
    println!("{} {} {}", plus(1), next() + next(), farewell("Ada".into())());
    println!("{}", compose(compose(plus, plus), show)(1));
    let numbers = evens(9);
    println!("{} {}", total(numbers.clone()), total(keep(numbers).map(|n| n * n)));
    for label in labels(&[1.5, 2.5]) { println!("{}", show(keep(label))); }
    println!("{} {} {}", show(number()), number() < 9, countdown(3));
    if let Some((list, letter)) = maybe(true) { debug(&list); debug(&letter()); }
    debug("text");
    debug(&doubled("ab".chars()).collect::<Vec<_>>()[..]);
    debug(&relay().collect::<Vec<_>>());
    sendable(&plus);
    let leaf = |value| Tree { value, children: vec![] };
    let tree = Tree { value: 1, children: vec![leaf(2), leaf(3)] };
    let mut text = String::new();
    text.put(total(tree.values()));
    text.put(tree.sum()());
    text.put('!');
    println!("{text} {}", size_of_val(&plus));
}
