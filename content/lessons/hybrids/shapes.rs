struct Count(isize);
struct Dog;
struct Cat;
struct Pointer;

trait Shaped { type Shape; }
impl Shaped for isize { type Shape = isize; }
impl Shaped for Count { type Shape = isize; }
impl Shaped for i64 { type Shape = i64; }
impl<T> Shaped for Box<T> { type Shape = Pointer; }

fn body<Shape>() {}

fn store<T: Shaped>() {
    body::<T::Shape>();
}

fn main() {
    store::<isize>();
    store::<Count>();
    store::<i64>();
    store::<Box<Dog>>();
    store::<Box<Cat>>();
}
