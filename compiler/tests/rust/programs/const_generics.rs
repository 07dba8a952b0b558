// Const parameters, and constants of every shape.
struct Buf<T, const N: usize> {
    d: [Option<T>; N],
    n: usize,
}

impl<T: Copy, const N: usize> Buf<T, N> {
    const CAP: usize = N * 2;
    fn new() -> Self {
        Buf { d: [None; N], n: 0 }
    }
    fn push(&mut self, x: T) -> bool {
        if self.n == N {
            return false;
        }
        self.d[self.n] = Some(x);
        self.n += 1;
        true
    }
}

const SZ: usize = 2;
const NAMES: [&str; SZ] = ["a", "b"];
const T: &[u8] = &[1, 2];
static G: &str = "g";
struct P {
    x: i32,
}

const O: P = P { x: 1 + SZ as i32 };
fn len<T, const N: usize>(_: &[T; N]) -> usize {
    N
}

fn main() {
    let mut b: Buf<char, SZ> = Buf::new();
    for c in "abc".chars() {
        print!("{} ", b.push(c));
    }
    println!(
        "{} {} {:?} {:?} {} {} {}",
        Buf::<u8, 3>::CAP,
        len(&NAMES),
        NAMES,
        T,
        G,
        O.x,
        len(&[0; SZ + 1])
    );
    for n in &NAMES {
        print!("{n}")
    }
    for n in T.iter() {
        print!("{n}")
    }
}
