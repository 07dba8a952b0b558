// Functions declared inside methods, and how their symbols are named.
struct Plain;
struct Tree<T>(T);

trait Walk {
    fn walk(&self) -> u8;
    fn rest(&self) -> u8 {
        fn pause<X>(_: X) -> u8 { 1 }
        pause('p')
    }
}

impl Plain {
    fn go(&self) -> u8 {
        fn help<X>(_: X) -> u8 { 2 }
        help(1.5)
    }
}

impl<T: Copy> Tree<T> {
    fn depth<U>(&self, extra: U) -> u8 {
        const BASE: u8 = 3;
        fn descend<T, U>(_: T, _: U) -> u8 {
            fn innermost<V>() -> u8 { BASE }
            innermost::<U>()
        }
        descend(self.0, extra)
    }
}

impl<T> Walk for Tree<T> {
    fn walk(&self) -> u8 {
        fn step<X>(_: &X) -> u8 { 4 }
        step(self)
    }
}

fn main() {
    let tree = Tree(true);
    println!("{} {} {} {}", Plain.go(), tree.depth(()), tree.walk(), tree.rest());
    println!("{:?}", "añb".char_indices().last());
}
