// Each instance has a layout of its own.
use std::mem;

struct Pair<T>(T, u8);

fn report<T>(value: T) {
    let whole = mem::size_of_val(&value);
    println!("{whole} {} {} {}", size_of::<Option<T>>(), size_of::<Pair<T>>(), align_of::<T>());
    if mem::size_of::<T>() == 0 {
        empty::<T>();
    }
}

fn empty<T>() {
    println!("takes no room");
}

const WORD: usize = size_of::<usize>();

fn main() {
    report(1u16);
    report("text");
    report(Box::new(1.5));
    report(vec!['a']);
    report(());
    report([0u8; WORD]);
    println!("{} {}", size_of_val("four"), size_of_val(&[1u32, 2, 3][1..]));
}
