// Impls that only a look inside the value, or at a second argument, can tell apart.
use std::fmt::{Debug, Display};
use std::ops::Add;

trait Describe {
    fn describe(&self) -> String;
}

struct Wrap<T>(T);
struct Modulo<const N: u32>(u32);
struct Matrix<const R: usize, const C: usize>([[u8; C]; R]);

impl Describe for Wrap<i32> {
    fn describe(&self) -> String { format!("number {}", self.0) }
}
impl Describe for Wrap<Wrap<bool>> {
    fn describe(&self) -> String { format!("flag {}", self.0.0) }
}
impl Describe for &str {
    fn describe(&self) -> String { format!("text {self}") }
}
impl Describe for &String {
    fn describe(&self) -> String { format!("shared {self}") }
}
impl Describe for &mut String {
    fn describe(&self) -> String { format!("unique {self}") }
}
impl Describe for (u8, char) {
    fn describe(&self) -> String { format!("letter {}", self.1) }
}
impl Describe for (u8, ()) {
    fn describe(&self) -> String { format!("byte {}", self.0) }
}
impl Describe for Box<f32> {
    fn describe(&self) -> String { format!("single {self}") }
}
impl Describe for Box<f64> {
    fn describe(&self) -> String { format!("double {self}") }
}
impl Describe for Modulo<2> {
    fn describe(&self) -> String { format!("parity {}", self.0 % 2) }
}
impl Describe for Modulo<12> {
    fn describe(&self) -> String { format!("hour {}", self.0 % 12) }
}
impl<const R: usize, const C: usize> Describe for Matrix<R, C> {
    fn describe(&self) -> String { format!("{R} by {C} {:?}", self.0) }
}
impl<T: Describe> Describe for [T] {
    fn describe(&self) -> String {
        let mut text = String::new();
        for item in self {
            text += &item.describe();
        }
        text
    }
}

fn show<T: Describe + ?Sized>(item: &T) {
    println!("{}", item.describe());
}

fn widen<T: Into<f64>>(value: T) -> f64 {
    value.into()
}

fn plus<A: Add<B>, B>(left: A, right: B) -> A::Output {
    left + right
}

fn list<I: IntoIterator>(items: I) where I::Item: Debug {
    for item in items {
        print!("{item:?} ");
    }
    println!();
}

fn quote<T: ToString + Display>(item: T) -> String {
    item.to_string() + &format!("{item:>4}")
}

struct Tally(usize);

fn count<I: Iterator>(items: I) -> usize {
    items.count()
}

impl<T> FromIterator<T> for Tally {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Tally(count(items.into_iter()))
    }
}

fn main() {
    let mut owned = String::from("b");
    show(&Wrap(1));
    show(&Wrap(Wrap(true)));
    show(&"a");
    show(&&owned);
    show(&&mut owned);
    show(&(1u8, 'c'));
    show(&(2u8, ()));
    show(&Box::new(0.5f32));
    show(&Box::new(1.5f64));
    show(&Modulo::<2>(15));
    show(&Modulo::<12>(15));
    show(&Matrix([[1, 2, 3]]));
    show(&Matrix::<0, 4>([]));
    show(&[Wrap(2), Wrap(3)][..]);

    println!("{} {} {}", widen(1u8), widen(2.5f32), widen(3.5f64));
    println!("{} {} {} {}", plus(1, 2), plus(1, &3), plus(&0.5, 0.25), plus(owned, "c"));
    list(1..3);
    list([[1u8; 2]; 2]);
    list(vec![Some("x"), None]);
    list(&vec![(1, 'a')]);
    list("hi".chars().rev());
    println!("{} {}", quote(7), quote("x"));
    println!("{} {}", (0..5).collect::<Tally>().0, "abc".chars().collect::<Tally>().0);
}
