/** Programs too regular to write out, for comparison with rustc. */
import { readFileSync } from 'node:fs';

export const INTEGER_TYPES = ['8', '16', '32', '64', '128', 'size'].flatMap((width) => [
  `i${width}`,
  `u${width}`,
]);

export function arithmeticProgram(type: string): string {
  const casts = (value: string) =>
    [...INTEGER_TYPES, 'f32', 'f64'].map((to) => `print!("{} ", ${value} as ${to});`).join(' ');
  const guarded = Object.entries({ add: '+', sub: '-', mul: '*', div: '/', rem: '%' }).map(
    ([name, symbol]) => `if a.checked_${name}(b).is_some() { print!("{} ", a ${symbol} b); }`,
  );
  return `
fn main() {
    let (min, max) = (${type}::MIN, ${type}::MAX);
    let edges = [min, min + 1, min / 3, 0, 1, 2, 7, !0, !6, max / 2, max / 2 + 1, max - 1, max];
    for a in edges {
        ${casts('a')}
        for scale in [0.5, -1.0, 1.0, 3.0] {
            print!("{} {} ", (a as f64 * scale) as ${type}, (a as f32 * scale as f32) as ${type});
        }
        for by in [0, 1, 7, ${type}::BITS - 1] {
            print!("{} {} ", a << by, a >> by);
        }
        println!("{} {a:b} {a:o} {} {}", !a, a.count_ones(), a.leading_zeros());
        for b in edges {
            ${guarded.join('\n')}
            print!("{} {} {} ", a & b, a | b, a ^ b);
            print!("{} {} {} {} {:?} ", a < b, a <= b, a == b, a > b, a.cmp(&b));
            print!("{:?} {:?} {:?} ", a.overflowing_add(b), a.overflowing_sub(b), a.overflowing_mul(b));
            println!("{} {} {}", a.saturating_add(b), a.saturating_sub(b), a.saturating_mul(b));
        }
    }
}`;
}

/** Any bits; everyday magnitudes; fractions that end in a tie; and the powers of two. */
export function floatPrintingProgram(seed: bigint): string {
  return `
fn main() {
    let mut bits: u64 = ${seed};
    for round in 0..1500u64 {
        bits ^= bits << 13;
        bits ^= bits >> 7;
        bits ^= bits << 17;
        let everyday = (bits >> 11) as f64 / (1u64 << (bits % 63)) as f64;
        let tie = (bits % 4096) as f64 / 256.0;
        let places = (bits % 9) as usize;
        println!("${seed} {:?} {:?}", f64::from_bits(bits), f32::from_bits(bits as u32));
        println!("{everyday} {everyday:.places$} {} {tie:.places$} {}", everyday as f32, everyday.powi(3));
        println!("{:?} {:?}", f64::from_bits((round * 2047 / 1500) << 52), f32::from_bits((round as u32 % 255) << 23));
    }
}`;
}

const prelude = readFileSync(
  new URL('../../languages/rust/prelude/char.rs', import.meta.url),
  'utf8',
);
const [, printable] = /fn is_surely_printable[^]*?self as u32,([^)]*)\)/.exec(prelude) ?? [];

export const PRINTABLE_PROGRAM = `
fn main() {
    for code in 0..0x20000 {
        if matches!(code, 0..=0x20 | ${printable}) {
            println!("{:?}", char::from_u32(code).unwrap());
        }
    }
}`;
