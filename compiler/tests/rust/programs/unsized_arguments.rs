// Instances at `str` and at slices.
trait Greet {
    fn hi(&self) -> String;
}

impl<T: Greet + ?Sized> Greet for &T {
    fn hi(&self) -> String {
        (**self).hi()
    }
}

impl Greet for str {
    fn hi(&self) -> String {
        self.to_string()
    }
}

impl Greet for String {
    fn hi(&self) -> String {
        self.as_str().hi() + "!"
    }
}

impl<T: Greet> Greet for [T] {
    fn hi(&self) -> String {
        let mut s = String::new();
        for x in self {
            s.push_str(&x.hi())
        }
        s
    }
}

fn g<T: Greet + ?Sized>(x: &T) {
    println!("{}", x.hi())
}

fn h<T: Greet>(x: T) {
    g(&x)
}

fn main() {
    g("a");
    h("b");
    h(&String::from("c"));
    g(&["d", "e"][..]);
    g(vec![String::new()].as_slice());
}
