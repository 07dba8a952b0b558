// An associated type that grows.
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

struct S<T>(T);
impl<T> N for S<T> {
    type Next = S<S<T>>;
}

fn main() {
    println!("{}", S::<u8>::go(5));
}
