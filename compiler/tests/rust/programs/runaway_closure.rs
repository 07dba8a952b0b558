// Each call wraps the function that it was given in a closure of a new type.
fn repeat<F: Fn(u32) -> u32>(times: u32, f: F) -> u32 {
    if times == 0 { f(0) } else { repeat(times - 1, |x| f(x) + 1) }
}

fn main() {
    println!("{}", repeat(3, |x| x));
}
