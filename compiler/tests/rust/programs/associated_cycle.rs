// A cycle through associated types that ends.
trait N {
    type Next: N;
    fn go(n: u32) -> u32 {
        if n == 0 {
            0
        } else {
            1 + Self::Next::go(n - 1)
        }
    }
}

struct A;
struct B;
impl N for A {
    type Next = B;
}

impl N for B {
    type Next = A;
}

fn main() {
    println!("{}", A::go(5));
}
