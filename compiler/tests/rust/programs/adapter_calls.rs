// How often, and in what order, the library calls a program's iterators and comparisons.
use std::cmp::Ordering;

#[derive(Clone)]
struct Loud(u8, u8);

impl Iterator for Loud {
    type Item = u8;
    fn next(&mut self) -> Option<u8> {
        print!("n{} ", self.0);
        if self.0 == self.1 { return None; }
        self.0 += 1;
        Some(self.0 - 1)
    }
}

impl DoubleEndedIterator for Loud {
    fn next_back(&mut self) -> Option<u8> {
        print!("b{} ", self.1);
        if self.0 == self.1 { return None; }
        self.1 -= 1;
        Some(self.1)
    }
}

#[derive(Debug, PartialEq, Eq, Ord)]
struct Key(u8);

impl PartialOrd for Key {
    fn partial_cmp(&self, other: &Key) -> Option<Ordering> {
        print!("{}?{} ", self.0, other.0);
        self.0.partial_cmp(&other.0)
    }
}

fn drain<I: Iterator + Clone>(items: I) where I::Item: std::fmt::Debug {
    for item in items.clone() { print!("{item:?} "); }
    println!("{:?}", items.clone().collect::<Vec<_>>());
    println!("{} {:?} {:?}", items.clone().count(), items.clone().last(), items.clone().nth(1));
}

fn main() {
    drain(Loud(0, 3).zip(Loud(5, 7)));
    drain(Loud(0, 5).take(2));
    drain(Loud(0, 5).take(0));
    drain(Loud(0, 4).skip(2));
    drain(Loud(0, 1).skip(3));
    drain(Loud(0, 6).step_by(2));
    drain(Loud(0, 2).chain(Loud(7, 8)));
    drain(Loud(0, 3).rev().enumerate());
    let mut keys = [Key(3), Key(1), Key(2), Key(1), Key(0)];
    keys.sort();
    println!("{keys:?} {:?}", Key(1).max(Key(2)).min(Key(0)));
}
