// A collection that can be collected into, and iterated.
struct Fib {
    a: u64,
    b: u64,
}

impl Iterator for Fib {
    type Item = u64;
    fn next(&mut self) -> Option<Self::Item> {
        let r = self.a;
        self.a = self.b;
        self.b += r;
        Some(r)
    }
}

struct Bag<T> {
    v: Vec<T>,
}

impl<T> IntoIterator for Bag<T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;
    fn into_iter(self) -> Self::IntoIter {
        self.v.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a Bag<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.v.iter()
    }
}

impl<T> FromIterator<T> for Bag<T> {
    fn from_iter<I: IntoIterator<Item = T>>(i: I) -> Self {
        Bag { v: i.into_iter().collect() }
    }
}

fn main() {
    let b: Bag<u64> = Fib { a: 0, b: 1 }.take(10).collect();
    for x in b {
        print!("{x} ");
    }
    let mut f = Fib { a: 1, b: 1 };
    for x in f.by_ref() {
        if x > 50 {
            break;
        }
    }
    println!("{:?}", f.next());
}
