struct Wrap<T>(T);

trait Layers {
    fn layers() -> u32;
}

impl Layers for u8 {
    fn layers() -> u32 { 0 }
}

impl<T: Layers> Layers for Wrap<T> {
    fn layers() -> u32 { count::<T>() }
}

impl<T: Layers> Layers for (T,) {
    fn layers() -> u32 { T::layers() }
}

fn count<T: Layers>() -> u32 {
    1 + <(T,)>::layers()
}

fn main() {
    println!("{}", count::<Wrap<Wrap<u8>>>());
}
