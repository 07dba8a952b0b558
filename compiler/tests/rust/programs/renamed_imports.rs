// Operators called as methods, through renamed imports.
use core::cmp::{self, Ordering::*};
use std::fmt::Display as _;
use std::ops::Add as Plus;
fn p<T: Plus>(a: T, b: T) -> T::Output {
    Plus::add(a, b)
}

fn q<T: Plus<Output = T>>(a: T, b: T) -> T {
    a.add(b)
}

fn m<T: Ord + Copy>(a: T, b: T) -> T {
    match a.cmp(&b) {
        Less => cmp::max(a, b),
        _ => a.min(b),
    }
}

fn e<T: PartialEq>(a: &T, b: &T) -> bool {
    a.eq(b) && !a.ne(b) && PartialEq::eq(a, b) && T::eq(a, b)
}

fn main() {
    println!(
        "{} {} {} {} {}",
        p(1, 2),
        q(1.0, 2.0),
        m(1, 2),
        e(&1, &1),
        u8::MAX as char as u32 + i64::from(3i8) as u32
    );
    let x: i32 = Default::default();
    let y = <i32 as Default>::default();
    let z = i32::default();
    println!("{}", x + y + z + i32::abs(-1) + (-2i32).pow(3));
}
