// Passing a formatter on, and parsing by type.
use std::fmt::{self, Display};
struct Csv<'a, T>(&'a [T]);
impl<T: Display> Display for Csv<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (i, x) in self.0.iter().enumerate() {
            if i != 0 {
                f.write_str(", ")?;
            }
            x.fmt(f)?;
        }
        Ok(())
    }
}

#[derive(Debug, PartialEq, Eq, Clone, Copy)]
enum Color {
    R,
    G,
}

impl Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let s = match self {
            Color::R => "r",
            Self::G => "g",
        };
        write!(f, "{}", s)
    }
}

impl std::str::FromStr for Color {
    type Err = String;
    fn from_str(s: &str) -> Result<Self, Self::Err> {
        match s {
            "r" => Ok(Color::R),
            o => Err(format!("bad {o}")),
        }
    }
}

fn p<T: std::str::FromStr>(s: &str) -> Option<T> {
    s.parse().ok()
}

fn main() {
    println!("{:>4}|{:>4}", Csv(&[1, 2]), Csv(&[Color::R, Color::G]));
    println!("{:?} {:?} {:?}", p::<Color>("r"), p::<u8>("300"), "x".parse::<Color>());
}
