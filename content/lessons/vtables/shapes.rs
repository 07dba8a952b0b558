use std::mem::{size_of, size_of_val};

trait Shape {
    fn area(&self) -> u32;
}

struct Square(u32);
struct Oblong(u32, u32);

impl Shape for Square {
    fn area(&self) -> u32 { self.0 * self.0 }
}

impl Shape for Oblong {
    fn area(&self) -> u32 { self.0 * self.1 }
}

fn report(shape: &dyn Shape) {
    println!("area {}, {} bytes", shape.area(), size_of_val(shape));
}

fn main() {
    let shapes: [&dyn Shape; 2] = [&Square(3), &Oblong(2, 5)];
    for shape in shapes {
        report(shape);
    }
    println!("&Square: {}", size_of::<&Square>());
    println!("&dyn Shape: {}", size_of::<&dyn Shape>());
}
