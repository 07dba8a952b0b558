// A guard on an associated constant is decided for each instance.
trait Bytes {
    const SIZE: usize;
    const EMPTY: bool = Self::SIZE == 0;
}

impl Bytes for () {
    const SIZE: usize = 0;
}

impl Bytes for u32 {
    const SIZE: usize = 4;
}

impl<A: Bytes, B: Bytes> Bytes for (A, B) {
    const SIZE: usize = A::SIZE + B::SIZE;
}

impl<A: Bytes, const N: usize> Bytes for [A; N] {
    const SIZE: usize = A::SIZE * N;
}

fn w<T>() {}
fn s<T: Bytes>() -> usize {
    if !T::EMPTY {
        w::<T>()
    }
    T::SIZE
}

fn main() {
    println!("{} {}", s::<((), [u32; 3])>(), s::<()>());
    let score = 85;
    match score {
        0 => println!("z"),
        1..=89 => println!("b"),
        _ => println!("a"),
    }
}
