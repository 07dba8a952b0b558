// The textbook generic function, at primitive, library and user types.
use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
struct Celsius(f64);

impl fmt::Display for Celsius {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}°C", self.0)
    }
}

fn largest<T: PartialOrd>(items: &[T]) -> &T {
    let mut best = &items[0];
    for item in items {
        if item > best {
            best = item;
        }
    }
    best
}

fn report<T>(label: &str, items: &[T])
where
    T: PartialOrd + fmt::Display,
{
    println!("{label}: {} of {}", largest(items), items.len());
}

fn never_called<T: Clone>(value: &T) -> T {
    value.clone()
}

fn main() {
    report("numbers", &[34, 50, 25, 100, 65]);
    report("letters", &vec!['y', 'm', 'a', 'q']);
    report("words", &["pear", "quince", "apple"]);
    report("owned", &[String::from("b"), "a".to_string()]);
    report("readings", &[Celsius(21.46), Celsius(-3.0), Celsius(30.25)][..2]);
    println!("{:?}", largest(&[(1, 2.5), (1, 2.75), (0, 9.0)]));
    println!("{:?}", largest(&[None, Some(Celsius(1.0))]));
}
