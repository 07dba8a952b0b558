// `dyn` of the standard traits.
use std::error::Error;
use std::fmt;

struct Stack<T>(Vec<T>);
impl<T> Stack<T> {
    fn push(&mut self, item: T) { self.0.push(item) }
}

fn apply<F: Fn(i32) -> i32>(f: F) -> i32 { f(10) }
fn apply_dyn(f: &dyn Fn(i32) -> i32) -> i32 { f(10) }
fn each(f: &mut dyn FnMut(&str)) { f("a"); f("b") }
fn negate(x: i32) -> i32 { -x }
fn compose<'a, T: 'a>(f: Box<dyn Fn(T) -> T + 'a>, g: impl Fn(T) -> T + 'a) -> Box<dyn Fn(T) -> T + 'a> { Box::new(move |x| g(f(x))) }
fn curried(a: i32) -> Box<dyn Fn(i32) -> Box<dyn Fn(i32) -> i32>> { Box::new(move |b| Box::new(move |c| a * b + c)) }
fn factorial(n: u64, then: &dyn Fn(u64) -> u64) -> u64 { if n == 0 { then(1) } else { factorial(n - 1, &|x| then(n * x)) } }

struct Button<'a> { handlers: Vec<Box<dyn FnMut(u8) + 'a>>, closing: Option<Box<dyn FnOnce() -> String + Send>> }

struct Fibonacci(u32, u32);
impl Iterator for Fibonacci {
    type Item = u32;
    fn next(&mut self) -> Option<u32> { *self = Fibonacci(self.1, self.0 + self.1); Some(self.0) }
}
fn numbers(kind: u8) -> Box<dyn Iterator<Item = u32>> {
    match kind {
        0 => Box::new(std::iter::empty()),
        1 => Box::new(Fibonacci(0, 1).take_while(|&n| n < 20)),
        _ => Box::new(numbers(kind - 1).map(move |n| n * kind as u32)),
    }
}
fn second(items: &mut dyn Iterator<Item = u32>) -> Option<u32> { items.nth(1) }

#[derive(Debug)]
struct TooLarge(i32, std::num::ParseIntError);
impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { write!(f, "{} is too large", self.0) }
}
impl Error for TooLarge {
    fn source(&self) -> Option<&(dyn Error + 'static)> { Some(&self.1) }
}
fn parse(text: &str) -> Result<i32, Box<dyn Error>> {
    let number: i32 = text.parse()?;
    if number < 0 { return Err("negative".into()); }
    if number == 0 { Err(format!("{number} is nothing"))? }
    if let Err(error) = text.parse::<u8>() { return Err(Box::new(TooLarge(number, error))); }
    Ok(number)
}

fn main() {
    let offset = 3;
    let mut steps: Stack<Box<dyn Fn(i32) -> i32>> = Stack(Vec::new());
    steps.push(Box::new(move |x| x.pow(2) + offset));
    steps.push(Box::new(negate));
    steps.push(Box::new(negate as fn(i32) -> i32));
    steps.push(compose(curried(2)(3), |x| x / 2));
    for step in &steps.0 { println!("{} {} {}", step(2), apply(step), apply_dyn(step)); }
    println!("{} {} {}", apply(steps.0.remove(0)), apply_dyn(&|x| x.abs() + 1), factorial(5, &|x| x));

    let (mut text, mut clicks) = (String::new(), 0);
    each(&mut |part| text += &part.to_uppercase());
    let mut button = Button { handlers: vec![Box::new(|n| clicks += n), Box::new(|n| println!("click {n}"))], closing: Some(Box::new(move || text)) };
    for n in 1..3 { button.handlers.iter_mut().for_each(|handler| handler(n)); }
    println!("{}", button.closing.take().unwrap()());
    drop(button);
    println!("{clicks}");

    for kind in 0..4 { println!("{:?} {:?}", numbers(kind).collect::<Vec<_>>(), second(&mut numbers(kind))); }
    println!("{:?}", second(&mut Fibonacci(3, 5)));
    for text in ["7", "x", "-1", "0", "300"] {
        match parse(text) {
            Ok(number) => println!("{number}"),
            Err(error) => println!("{error} / {error:?} / {:?}", error.source().map(|cause| cause.to_string())),
        }
    }
}
