trait Shape {
    fn area(&self) -> u32;
    fn corners(&self) -> u32 { 4 }
}

struct Square(u32);
struct Oblong(u32, u32);

impl Shape for Square {
    fn area(&self) -> u32 { self.0 * self.0 }
}

impl Shape for Oblong {
    fn area(&self) -> u32 { self.0 * self.1 }
}

fn report<S: Shape>(shape: &S) {
    println!("area {}", shape.area());
}

fn main() {
    report(&Square(3));
    report(&Oblong(2, 5));
    report(&Square(4));
}
