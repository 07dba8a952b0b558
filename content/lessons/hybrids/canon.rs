struct Dog;
struct Cell<T>(T);
struct Canon;

trait Shared { type Key; }
impl Shared for i32 { type Key = i32; }
impl Shared for u32 { type Key = u32; }
impl Shared for String { type Key = Canon; }
impl Shared for Dog { type Key = Canon; }
impl<T: Shared> Shared for Cell<T> { type Key = Cell<T::Key>; }

fn body<Key>() {}

fn store<T: Shared>() {
    body::<T::Key>();
}

fn main() {
    store::<i32>();
    store::<u32>();
    store::<String>();
    store::<Dog>();
    store::<Cell<i32>>();
    store::<Cell<String>>();
    store::<Cell<Dog>>();
}
