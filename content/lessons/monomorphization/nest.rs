struct Wrap<T>(T);

fn nest<T>(item: T, levels: u32) -> u32 {
    if levels == 0 {
        return 0;
    }
    1 + nest(Wrap(item), levels - 1)
}

fn main() {
    println!("{}", nest(0u8, 2));
}
