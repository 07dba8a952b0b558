// The format mini-language, and floats from many bit patterns.
use std::fmt::{self, Write};

#[derive(Debug, Default)]
struct Unit;

#[derive(Debug, Default)]
struct Record<'a, T> {
    name: &'a str,
    pair: (T,),
    list: Vec<Option<T>>,
    unit: Unit,
    nothing: (),
}

struct Padded(&'static str);

impl fmt::Display for Padded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.0)
    }
}

impl fmt::Debug for Padded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "two")?;
        f.debug_struct("Lines").field("text", &self.0).finish()
    }
}

fn next(state: &mut u64) -> u64 {
    *state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
    *state ^ (*state >> 29)
}

fn main() {
    let (width, name) = (7, "naïve");
    println!("[{name:width$}] [{name:>8}] [{name:*^9.3}] [{:<4}] [{:^5}] {{{0}}}", 'c', true);
    println!("[{:5}] [{:<5}] [{:+05}] [{:#06x}] [{:#o}] [{:08b}] [{:X}]", 42, -42, 42, 255, 8, -3i8, 255);
    println!("[{:8.2}] [{:<+8.1}] [{:08.3}] [{:.*}] [{:1$}]", 3.14159, 9, -2.5, 2, 1.005, 0.5);
    println!("[{:06}] [{:+}] [{:>6}] [{:+?}] [{:10?}]", f64::NAN, f64::NAN, f32::NEG_INFINITY, 0.0, 1e-7);
    println!("{:?} {:?} {:?} {:5?}", "a\t\"b\"'\n\\\u{7f}é→😀", '\'', '"', Some(1));
    println!("{a} {b:?} {}", r#"raw "text""#, a = 1, b = 2..=3);
    println!("[{:>6}] {:#?}", Padded("ab"), (Padded("cd"), [0u8; 0]));
    let record = Record { name, list: vec![Some(1.5), None], ..Record::default() };
    println!("{record:?}\n{record:#.2?}");

    let mut text = String::new();
    write!(text, "{}-{}", 1, 2).unwrap();
    writeln!(&mut text, "!").unwrap();
    text.push('é');
    print!("{text} {:?} {}\n", text.chars().rev().collect::<String>(), text.replace("-", "+").repeat(2));

    for x in [0.0, -0.0, 0.1, 0.25, 0.5, 1.5, 2.5, 9.995, 1e15, 1e16, 1e-4, 1e23, 5e-324, f64::MIN_POSITIVE] {
        println!("{x:?} {x:.0} {x:.1} {x:.2} {:?}", x as f32);
    }
    println!("{} {} {:.20}", f64::MAX, f32::MIN_POSITIVE, 0.1);
    let mut state = 1;
    for _ in 0..6 {
        let bits = next(&mut state);
        let modest = (bits % 100_000) as f64 / 64.0;
        println!("{:?} {:?} {modest} {modest:.3}", f64::from_bits(bits), f32::from_bits(bits as u32));
    }
}
