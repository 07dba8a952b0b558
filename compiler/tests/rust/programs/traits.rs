// Defaults, supertraits, blanket impls, associated types and constants.
use std::fmt::{Debug, Display};

trait Named {
    const KIND: &'static str = "thing";
    fn name(&self) -> String;
}

trait Shape: Named {
    const SIDES: u32;
    fn area(&self) -> f64;
    fn describe(&self) -> String {
        format!("{} {} with {} sides, area {:.2}", Self::KIND, self.name(), Self::SIDES, self.area())
    }
    fn compare<S: Shape>(&self, other: &S) -> bool {
        self.area() > other.area()
    }
}

struct Circle {
    radius: f64,
}
struct Square(f32);

impl Named for Circle {
    const KIND: &'static str = "round";
    fn name(&self) -> String {
        "circle".to_owned()
    }
}
impl Named for Square {
    fn name(&self) -> String {
        String::from("square")
    }
}
impl Shape for Circle {
    const SIDES: u32 = 0;
    fn area(&self) -> f64 {
        std::f64::consts::PI * self.radius.powi(2)
    }
}
impl Shape for Square {
    const SIDES: u32 = 2 + 2;
    fn area(&self) -> f64 {
        (self.0 * self.0) as f64
    }
    fn describe(&self) -> String {
        format!("just a {}", Named::name(self))
    }
}

trait Shout {
    fn shout(&self) -> String;
}
impl<T: Display> Shout for T {
    fn shout(&self) -> String {
        self.to_string().to_uppercase() + "!"
    }
}

trait Container {
    type Item: Debug;
    fn item(&self, index: usize) -> Option<&Self::Item>;
    fn front(&self) -> Option<&Self::Item> {
        self.item(0)
    }
}
impl<T: Debug> Container for Vec<T> {
    type Item = T;
    fn item(&self, index: usize) -> Option<&T> {
        self.get(index)
    }
}
impl<T: Debug, const N: usize> Container for [T; N] {
    type Item = T;
    fn item(&self, index: usize) -> Option<&T> {
        if index < N { Some(&self[index]) } else { None }
    }
}

struct Cursor<C: Container> {
    source: C,
    seen: Option<C::Item>,
}

fn peek<C: Container>(container: C) -> Cursor<C>
where
    C::Item: Clone,
{
    let seen = container.front().cloned();
    println!("{:?}", seen);
    Cursor { seen, source: container }
}

trait Convert<Target = String> {
    fn convert(&self) -> Target;
}
impl Convert for u8 {
    fn convert(&self) -> String {
        format!("#{self:02x}")
    }
}
impl Convert<f64> for u8 {
    fn convert(&self) -> f64 {
        f64::from(*self) / 255.0
    }
}

fn main() {
    let (circle, square) = (Circle { radius: 1.5 }, Square(2.5));
    println!("{}\n{}", circle.describe(), square.describe());
    println!("{} {}", circle.compare(&square), <Square as Shape>::compare(&square, &square));
    println!("{} {} {}", "hey".shout(), 7.shout(), (&&'x').shout());
    let cursor = peek(vec![String::from("first")]);
    println!("{:?} {:?}", cursor.seen, cursor.source.item(1));
    peek([1.5f32; 3]);
    let text: String = 200u8.convert();
    let ratio: f64 = 51.convert();
    println!("{text} {ratio}");
}
