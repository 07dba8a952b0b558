use std::fmt::{self, Debug, Display};
use std::mem::size_of;

trait Shape: Debug {
    fn area(&self) -> f64;
    fn grow(&mut self, by: f64);
    fn name(&self) -> String { "shape".into() }
    fn never_called(&self) -> u8 { 0 }
    fn duplicate(&self) -> Box<dyn Shape>;
    fn unit() -> Self where Self: Sized;
    fn compare<S: Shape>(&self, other: &S) -> bool where Self: Sized { self.area() > other.area() }
}

#[derive(Debug, Clone)]
struct Square(f64);
#[derive(Debug, Clone)]
struct Scaled<S> { inner: S, factor: f64 }

impl Shape for Square {
    fn area(&self) -> f64 { self.0 * self.0 }
    fn grow(&mut self, by: f64) { self.0 += by }
    fn name(&self) -> String { "square".into() }
    fn duplicate(&self) -> Box<dyn Shape> { Box::new(self.clone()) }
    fn unit() -> Self { Square(1.0) }
}

impl<S: Shape + Clone + 'static> Shape for Scaled<S> {
    fn area(&self) -> f64 { self.inner.area() * self.factor }
    fn grow(&mut self, by: f64) { self.factor += by }
    fn duplicate(&self) -> Box<dyn Shape> { Box::new(self.clone()) }
    fn unit() -> Self { Scaled { inner: S::unit(), factor: 1.0 } }
}

impl dyn Shape {
    fn is_large(&self) -> bool { self.area() > 5.0 }
}

impl Display for dyn Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { write!(f, "{} of {}", self.name(), self.area()) }
}

impl Clone for Box<dyn Shape> {
    fn clone(&self) -> Self { self.duplicate() }
}

#[derive(Debug, Clone)]
struct Drawing { shapes: Vec<Box<dyn Shape>> }

fn report<S: Shape + ?Sized>(shape: &S) -> String { format!("{} {:?}", shape.area(), shape) }
fn larger<'a>(a: &'a dyn Shape, b: &'a dyn Shape) -> &'a dyn Shape { if a.area() > b.area() { a } else { b } }
fn erase<'a, T: Display + 'a>(value: T) -> Box<dyn Display + 'a> { Box::new(value) }
fn keep<T>(value: T) -> T { value }
fn standard() -> &'static dyn Shape { &Square(4.0) }

fn make(kind: u8) -> Option<Box<dyn Shape>> {
    match kind {
        0 => Some(Box::new(Square(1.0))),
        1 => return Some(Box::new(Scaled::<Square>::unit())),
        _ => None,
    }
}

trait State {
    fn next(self: Box<Self>) -> Box<dyn State>;
    fn label(&self) -> &str;
    fn consume(self) -> u8;
}
struct Draft(u8);
struct Done;
impl State for Draft {
    fn next(self: Box<Self>) -> Box<dyn State> { if self.0 == 0 { Box::new(Done) } else { Box::new(Draft(self.0 - 1)) } }
    fn label(&self) -> &str { "draft" }
    fn consume(self) -> u8 { self.0 }
}
impl State for Done {
    fn next(self: Box<Self>) -> Box<dyn State> { self }
    fn label(&self) -> &str { "done" }
    fn consume(self) -> u8 { 0 }
}

trait Convert<T> { fn convert(&self) -> T; }
trait Source { type Item: Display; fn get(&mut self) -> Self::Item; }
impl Convert<u8> for Square { fn convert(&self) -> u8 { self.0 as u8 } }
impl Convert<String> for Square { fn convert(&self) -> String { self.name() } }
impl Source for u32 { type Item = u32; fn get(&mut self) -> u32 { *self += 1; *self } }
fn converted<T>(from: &dyn Convert<T>) -> T { from.convert() }
fn drain<S: Source + ?Sized>(source: &mut S) -> String { format!("{} {}", source.get(), source.get()) }

const ORIGIN: &dyn Shape = &Square(0.0);
static LABELS: [&(dyn Display + Sync); 2] = [&1u8, &"two"];

fn main() {
    let mut shapes: Vec<Box<dyn Shape>> = vec![Box::new(Square(2.0)), Box::new(Scaled { inner: Square(1.0), factor: 3.0 })];
    shapes.extend((0..3).filter_map(make));
    let before = Drawing { shapes: shapes.clone() };
    for shape in shapes.iter_mut() { shape.grow(1.0); }
    for shape in &shapes { println!("{shape} {} {}", shape.is_large(), report(&**shape)); }
    println!("{before:#?}");
    println!("{} {}", shapes.iter().map(|s| s.area()).sum::<f64>(), larger(shapes[0].as_ref(), standard()).name());

    let mut square = Square::unit();
    let changing: &mut dyn Shape = &mut square;
    changing.grow(2.0);
    let cast = [&square as &dyn Shape, &Scaled::<Scaled<Square>>::unit(), ORIGIN];
    let arm = match cast.len() { 0 => Box::new(1) as Box<dyn Debug>, _ => Box::new("arm") };
    println!("{cast:?} {:?} {} {}", keep(arm), report(&square), Shape::area(cast[0]));
    let shown: [&dyn Display; 3] = [&1, &2.5, &erase('c')];
    println!("{:>4}|{:.2}|{}|{}", shown[0], shown[1], keep(shown[2]).to_string(), LABELS[1]);

    let mut state: Box<dyn State> = Box::new(Draft(1));
    for _ in 0..3 { print!("{} ", state.label()); state = state.next(); }
    println!("{} {} {}", converted::<u8>(&square), converted::<String>(&square), drain(&mut 5u32 as &mut dyn Source<Item = u32>));
    let threaded: Box<dyn Shape + Sync + Send> = Box::new(Square(6.0));
    let plain: Box<dyn Shape> = keep(threaded);
    println!("{plain} {} {} {}", size_of::<&dyn Shape>(), size_of::<Box<dyn Shape>>(), size_of::<Option<Box<dyn Shape>>>());
}
