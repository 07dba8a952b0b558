// Visitors and adapters, as programs commonly build them from closures and objects.
use std::fmt::Debug;
struct Cacher<T, V>
where
    T: Fn(u32) -> V,
    V: Copy,
{
    calculation: T,
    value: Option<V>,
}
impl<T, V> Cacher<T, V>
where
    T: Fn(u32) -> V,
    V: Copy,
{
    fn new(calculation: T) -> Cacher<T, V> { Cacher { calculation, value: None } }
    fn value(&mut self, arg: u32) -> V {
        match self.value {
            Some(v) => v,
            None => {
                let v = (self.calculation)(arg);
                self.value = Some(v);
                v
            }
        }
    }
}
trait Op: Fn(i32) -> i32 {
    fn twice(&self, x: i32) -> i32 { self(self(x)) }
}
impl<F: Fn(i32) -> i32> Op for F {}
fn run(op: impl Op) -> i32 { op.twice(1) }
fn run_dyn(op: &dyn Op) -> i32 { op.twice(op(1)) }
trait Handler {
    fn call(&self, x: u8) -> u8;
}
impl<F: Fn(u8) -> u8> Handler for F {
    fn call(&self, x: u8) -> u8 { self(x) }
}
trait Visitor {
    type Out;
    fn num(&mut self, n: i32) -> Self::Out;
    fn add(&mut self, a: &dyn Node, b: &dyn Node) -> Self::Out;
}
trait Node {
    fn accept(&self, v: &mut dyn Visitor<Out = String>) -> String;
}
struct Num(i32);
struct Add(Box<dyn Node>, Box<dyn Node>);
impl Node for Num {
    fn accept(&self, v: &mut dyn Visitor<Out = String>) -> String { v.num(self.0) }
}
impl Node for Add {
    fn accept(&self, v: &mut dyn Visitor<Out = String>) -> String { v.add(&*self.0, self.1.as_ref()) }
}
struct Print(u32);
impl Visitor for Print {
    type Out = String;
    fn num(&mut self, n: i32) -> String {
        self.0 += 1;
        n.to_string()
    }
    fn add(&mut self, a: &dyn Node, b: &dyn Node) -> String { format!("({} + {})", a.accept(self), b.accept(self)) }
}
impl<T: Node + ?Sized> Node for Box<T> {
    fn accept(&self, v: &mut dyn Visitor<Out = String>) -> String { (**self).accept(v) }
}
fn go<N: Node>(n: N) -> String { n.accept(&mut Print(0)) }
enum Tree<T> {
    Leaf,
    Node(Box<Tree<T>>, T, Box<Tree<T>>),
}
impl<T> Tree<T> {
    fn map<U>(&self, f: &impl Fn(&T) -> U) -> Tree<U> {
        match self {
            Tree::Leaf => Tree::Leaf,
            Tree::Node(l, v, r) => Tree::Node(Box::new(l.map(f)), f(v), Box::new(r.map(f))),
        }
    }
    fn each<F: FnMut(&T)>(&self, f: &mut F) {
        if let Tree::Node(l, v, r) = self {
            l.each(f);
            f(v);
            r.each(f);
        }
    }
    fn iter<'a>(&'a self) -> Box<dyn Iterator<Item = &'a T> + 'a> {
        match self {
            Tree::Leaf => Box::new(std::iter::empty()),
            Tree::Node(l, v, r) => Box::new(l.iter().chain(std::iter::once(v)).chain(r.iter())),
        }
    }
}
struct MyMap<I, F> {
    i: I,
    f: F,
}
impl<B, I: Iterator, F> Iterator for MyMap<I, F>
where
    F: FnMut(I::Item) -> B,
{
    type Item = B;
    fn next(&mut self) -> Option<B> { self.i.next().map(&mut self.f) }
}
trait Ext: Iterator + Sized {
    fn my_map<B, F: FnMut(Self::Item) -> B>(self, f: F) -> MyMap<Self, F> { MyMap { i: self, f } }
}
impl<I: Iterator> Ext for I {}
fn borrowing<F>(f: F) -> usize
where
    F: for<'a> Fn(&'a str) -> &'a str,
{
    f("abc").len()
}
fn borrowing_clone<F>(f: F) -> usize
where
    for<'a> F: Fn(&'a str) -> &'a str + Clone + Send + 'static,
{
    f.clone()("abc").len()
}
fn out<F: FnOnce() -> u8>(f: F) -> F::Output { f() }
fn fix(f: &dyn Fn(&dyn Fn(u64) -> u64, u64) -> u64, n: u64) -> u64 { f(&|m| fix(f, m), n) }
struct Sys {
    items: Vec<Box<dyn FnMut(&mut Vec<u8>) -> bool>>,
}
impl Sys {
    fn add(&mut self, f: impl FnMut(&mut Vec<u8>) -> bool + 'static) -> &mut Self {
        self.items.push(Box::new(f));
        self
    }
}
fn main() {
    let mut c = Cacher::new(|n| {
        println!("calc");
        n * 2
    });
    println!("{} {}", c.value(1), c.value(2));
    println!("{} {} {}", run(|x| x * 3), run_dyn(&|x| x + 1), (|x: u8| x + 1).call(2));
    let e: Box<dyn Node> = Box::new(Add(Box::new(Num(1)), Box::new(Add(Box::new(Num(2)), Box::new(Num(3))))));
    println!("{} {}", go(e), go(Num(1)));
    let t = Tree::Node(Box::new(Tree::Node(Box::new(Tree::Leaf), 1, Box::new(Tree::Leaf))), 2, Box::new(Tree::Leaf));
    let mut s = String::new();
    t.map(&|x| x.to_string()).each(&mut |x| s.push_str(x));
    println!("{s} {:?}", t.iter().my_map(|x| x * 2).my_map(f64::from).collect::<Vec<_>>());
    println!(
        "{} {} {} {}",
        borrowing(|s| &s[1..]),
        borrowing_clone(str::trim),
        out(|| 1),
        fix(&|r, n| if n == 0 { 1 } else { n * r(n - 1) }, 5)
    );
    let mut sys = Sys { items: vec![] };
    let mut n = 0;
    sys.add(move |v| {
        n += 1;
        v.push(n);
        n < 2
    })
    .add(|v| v.len() > 5);
    let mut v = vec![];
    sys.items.retain_mut(|f| f(&mut v));
    for f in &mut sys.items {
        f(&mut v);
    }
    println!("{v:?} {}", sys.items.len());
    let a;
    let b;
    let x: &dyn Debug = if v.len() > 1 {
        a = 1;
        &a
    } else {
        b = "s";
        &b
    };
    let t: (Box<dyn Debug>, &dyn Debug) = (Box::new(1), &2);
    let r: Result<Box<dyn Debug>, ()> = Ok(Box::new(3));
    let l: Box<dyn Debug> = loop {
        break Box::new(4);
    };
    let named: Vec<(&str, Box<dyn Fn(f64) -> f64>)> = vec![("a", Box::new(|x| x * 2.0)), ("b", Box::new(f64::sqrt))];
    let all: Vec<Box<dyn Debug>> = (0..2).map(|i| Box::new(i) as Box<dyn Debug>).collect();
    let all2: Vec<Box<dyn Debug>> = (0..2)
        .map(|i| -> Box<dyn Debug> {
            if i == 0 {
                Box::new(i)
            } else {
                Box::new("x")
            }
        })
        .collect();
    let all3: Vec<Box<dyn Debug>> = (0..2).map(|i| Box::new(i) as _).collect();
    println!("{x:?} {t:?} {r:?} {l:?} {} {all:?} {all2:?} {all3:?}", named.iter().map(|(_, f)| f(4.0)).sum::<f64>());
}
