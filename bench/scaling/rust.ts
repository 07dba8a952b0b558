import { each, type LongPrograms } from './shapes';

const step = (n: number): string => `
fn step${n}(limit: i64) -> i64 {
    let mut sum = 0;
    for i in 0..limit {
        if i % 3 == 0 { sum += i * ${n}; }
    }
    sum % 1000
}`;

const stage = (n: number): string => `
    let name${n} = String::from("stage");
    let kept${n} = name${n};
    let mut score${n} = total % 7 + ${n};
    while score${n} > 10 { score${n} /= 2; }
    match items.last() {
        Some(&last) if last > 3 => total += last,
        _ => total += kept${n}.len() as i64,
    }
    items.push(score${n});`;

const crate = (n: number): string => `
#[derive(Clone, PartialEq)]
struct Crate${n}<T> { load: T }

impl<T: Weighed> Weighed for Crate${n}<T> {
    fn weight(&self) -> i64 {
        self.load.weight() + ${n}
    }
}`;

export const LONG_RUST: LongPrograms = {
  'many functions': (parts) => `${each(parts, step)}
fn main() {
    let mut total = 0;
${each(parts, (n) => `    total += step${n}(10);`)}
    println!("{total}");
}
`,
  'one long function': (parts) => `fn main() {
    let mut total: i64 = 0;
    let mut items: Vec<i64> = Vec::new();
${each(parts, stage)}
    println!("{total}");
}
`,
  'many types': (parts) => `trait Weighed { fn weight(&self) -> i64; }
impl Weighed for i64 { fn weight(&self) -> i64 { *self } }
fn twice<T: Weighed + Clone>(item: T) -> i64 { item.clone().weight() + item.weight() }
${each(parts, crate)}
fn main() {
    let mut total = 0;
${each(parts, (n) => `    total += twice(Crate${n} { load: 1 });`)}
    println!("{total}");
}
`,
};
