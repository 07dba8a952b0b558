// Every numeric type at its edges: constants, casts, and the everyday methods.
fn show<T: std::fmt::Display + std::fmt::LowerHex>(min: T, max: T) {
    println!("{min} {max} {min:x} {max:#x}");
}

const fn factorial(n: u128) -> u128 {
    if n == 0 { 1 } else { n * factorial(n - 1) }
}
const BIG: u128 = factorial(30);
const CELLS: usize = 2usize.pow(3) + 1;
const THIRD: f32 = 1.0 / 3.0;

fn main() {
    show(i8::MIN, i8::MAX);
    show(i16::MIN, i16::MAX);
    show(std::i32::MIN, i32::MAX);
    show(i64::MIN, i64::MAX);
    show(i128::MIN, i128::MAX);
    show(isize::MIN, isize::MAX);
    show(u8::MIN, u8::MAX);
    show(u16::MIN, u16::MAX);
    show(u32::MIN, u32::MAX);
    show(u64::MIN, u64::MAX);
    show(u128::MIN, u128::MAX);
    show(usize::MIN, usize::MAX);
    println!("{BIG} {} {} {}", factorial(25) / 7, [0u8; CELLS].len(), THIRD as f64);

    for x in [0.0, -0.5, 2.5, -3.5, 255.9, 1e10, -1e40, f64::NAN, f64::INFINITY] {
        println!("{} {} {} {} {} {}", x as u8, x as i32, x as u64, x as i128, x as u128, x as f32);
        println!("{} {} {} {} {} {}", x.floor(), x.ceil(), x.round(), x.trunc(), x.abs().sqrt(), x % 2.0);
        println!("{} {} {} {:?}", x.signum(), x.max(1.0), x.powi(-3), x.partial_cmp(&2.5));
    }
    for n in [-300i32, -7, 0, 7, 300, 16_777_217] {
        println!("{} {} {} {} {}", n as u8, n as i8, n as u64, n as u128, n as f32);
        println!("{} {} {} {} {} {}", n / 2, n % 4, n >> 1, n << 3u8, !n & 0xF0 | 1 ^ 3, n.abs());
        println!("{} {} {} {}", n.rem_euclid(4), n.div_euclid(-4), n.count_ones(), n.leading_zeros());
        println!("{:?} {} {}", n.checked_mul(1000), n.wrapping_mul(1000), n.saturating_mul(-1000));
        println!("{:?} {:?} {} {}", n.checked_div(n), n.checked_rem(5), n.trailing_zeros(), n.clamp(-9, 9));
    }
    let big = 300;
    println!("{} {} {} {}", big as u8, true as i8, 'é' as u8, (b'a' + 2) as char);
    println!("{} {} {}", 3u8.saturating_sub(9), 250u8.wrapping_add(9), 3u32.abs_diff(10));
    println!("{} {} {}", 16777217.0000001f32, 1.00000017881393432617187499f32, 0.1f32 + 0.2);
    println!("{} {} {}", u64::MAX as f32, u128::MAX as f64, -128i8);
    println!("{} {:?}", [0.0f64; 0].iter().sum::<f64>(), (1..=5u8).product::<u8>());
}
