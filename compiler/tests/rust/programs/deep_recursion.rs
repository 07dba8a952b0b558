// Many frames, and then a division by zero.
fn r(n: u64) -> u64 {
    if n == 0 {
        0
    } else {
        1 + r(n - 1)
    }
}

fn main() {
    println!("{}", r(50000));
    let z = r(0) as i32;
    println!("{}", 1 / z);
}
