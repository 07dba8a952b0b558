// A program may define its own `Option`, `Vec` and `Clone`.
enum Option<T> {
    Some(T),
    None,
}

use Option::*;
enum Result<T, E> {
    Ok(T),
    Err(E),
}

struct Vec<T>(T);
struct Box<T> {
    v: T,
}

struct String;
trait Clone {
    fn clone(&self) -> u8;
}

impl<T> Clone for Box<T> {
    fn clone(&self) -> u8 {
        1
    }
}

fn or<T>(o: Option<T>, d: T) -> T {
    match o {
        Some(x) => x,
        None => d,
    }
}

fn id<T>(_: T) {}
fn main() {
    for i in 0..2 {
        println!("{}", or(Some(i), 9) + or(None, 1));
    }
    id(Result::<u8, String>::Ok(1));
    id(Vec(Box { v: 1 }));
    println!("{}", Box { v: 1 }.clone());
}
