use std::fmt::{self, Display};
use std::ops::Add;

trait Priced {
    fn price(&self) -> f64;

    fn with_tax(&self, rate: f64) -> f64 {
        self.price() * (1.0 + rate)
    }
}

#[derive(Debug, Clone, PartialEq, PartialOrd)]
struct Book(u32);

struct Bundle<A, B>(A, B);

impl Priced for Book {
    fn price(&self) -> f64 {
        self.0 as f64 / 40.0
    }
}

impl<A: Priced, B: Priced> Priced for Bundle<A, B> {
    fn price(&self) -> f64 {
        0.9 * (self.0.price() + self.1.price())
    }
}

impl Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} pages", self.0)
    }
}

fn largest<T: PartialOrd + Clone>(items: &[T]) -> Option<T> {
    let mut best = items.first()?;
    for item in items {
        if item > best {
            best = item;
        }
    }
    Some(best.clone())
}

fn total<T: Add<Output = T> + Copy>(zero: T, items: &[T]) -> T {
    let mut sum = zero;
    for &item in items {
        sum = sum + item;
    }
    sum
}

fn main() {
    let shelf = vec![Book(320), Book(96), Book(1150)];
    if let Some(book) = largest(&shelf) {
        println!("longest: {book}");
    }
    let gift = Bundle(Book(200), Bundle(Book(80), Book(120)));
    println!("{:.2} {} {}", gift.with_tax(0.2), total(0, &[1, 2, 3]), total(0.0, &[0.5, 0.25]));
}
