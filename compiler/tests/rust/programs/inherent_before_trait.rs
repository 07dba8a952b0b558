// A type's own method is found before a trait's of the same name.
trait Len {
    fn len(&self) -> usize;
}

impl<T> Len for Vec<T> {
    fn len(&self) -> usize {
        Vec::len(self) + 100
    }
}

impl Len for &str {
    fn len(&self) -> usize {
        7
    }
}

fn l<T: Len>(x: &T) -> usize {
    x.len()
}

fn main() {
    let v = vec![1];
    println!("{} {} {} {}", v.len(), l(&v), "abc".len(), (&"abc").len());
}
