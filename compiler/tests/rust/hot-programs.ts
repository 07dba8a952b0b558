/**
 * Random programs for the optimiser: loops that read and write through references, boxes, vectors,
 * enums, closures and `dyn`, where a wrong belief about aliasing or ranges changes what is printed.
 *
 * They come from a grammar in which `«name»` stands for one of that name's forms. Past `DEPTH`,
 * a form is either plain text or its name's first, which must lead to an end.
 */
import fc from 'fast-check';

const DEPTH = 5;
const INTEGERS = ['u8', 'i8', 'i16', 'u16', 'i32', 'u32', 'i64', 'u64', 'usize', 'i128'];

const GRAMMAR: Record<string, readonly string[]> = {
  integer: INTEGERS,
  index: ['(i % 4)', '0', '3', '(«value» as usize & 3)'],
  place: ['a', 'b', 'p.x', 'q.x', '(*m)', '(*p.boxed)', 'pair.0', 'v[1]', 'local[2]'],
  value: [
    '«place»',
    '«place»',
    '(i as T)',
    '(7 as T)',
    'T::MAX',
    'T::MIN',
    'shared.x',
    'shared.row[«index»]',
    'p.row[«index»]',
    'v[«index»]',
    '«value».wrapping_add(«value»)',
    '«value».wrapping_mul(«value»)',
    '«value».saturating_sub(«value»)',
    '«value».checked_div(«value»).unwrap_or(«value»)',
    '((«value» & 31) + («value» & 63))',
    '(«value» ^ «value»)',
    '(«value» / 7)',
    '(«value» % 4)',
    '(«value» >> («value» as u32 & 7))',
    '(«value» as «integer» as T)',
    '((real * 3.5) as T)',
    'larger(«value», «value»)',
    '(if «test» { «value» } else { «value» })',
    '(match choice { Choice::None => «value», Choice::One(z) => z, Choice::Two(y, z) => y as T | z })',
    'v.iter().rev().fold(«place», |sum, z| sum.wrapping_mul(3) ^ *z)',
    'v.get(«value» as usize & 7).copied().unwrap_or(1)',
  ],
  test: [
    '(a > b)',
    '(«value» < «value»)',
    '(«value» >= «value»)',
    '(«value» != «value»)',
    '(real < («value» as f64))',
    '(«test» && !«test»)',
    'matches!(choice, Choice::One(_))',
  ],
  statement: [
    '«place» = «value»;',
    '«place» ^= «value»;',
    '{ let (k, w) = («index», «value»); p.row[k] = w; }',
    '{ let (k, w) = («index», «value»); v[k] ^= w; }',
    '«loop»',
    '«loop»',
    'if «test» { «statements» } else { «statements» }',
    'if «test» && a & 7 == 1 { return «value»; }',
    'if let Choice::One(z) = &mut choice { *z ^= a; b = *z; }',
    'choice = Choice::None;',
    'choice = Choice::Two(«value» as U, «value»);',
    'std::mem::swap(m, &mut p.x);',
    'std::mem::swap(p, &mut q);',
    '{ let r = if «test» { &mut a } else { &mut *m }; *r = r.wrapping_add(5); }',
    'if v.len() < 12 { let w = «value»; v.push(w); }',
    'if v.len() > 4 { a = v.pop().unwrap(); }',
    'real = real.abs().sqrt() - («value» as f64);',
    'pair = (pair.1 as T, pair.0 as U);',
    'local = [local[1], local[0], «value», local[2]];',
    'for z in v.iter_mut() { *z = z.wrapping_add(p.x); p.x ^= *z; }',
    'each(&shared.row, |z| { a ^= z; *m = m.wrapping_add(a); });',
    '{ let d: &mut dyn Shift = if «test» { &mut *p } else { &mut q }; d.shift(); }',
    'b = earlier(a, &mut q, p, &mut local[1], v);',
    'b = earlier(b, p, shared, m, v);',
  ],
  loop: [
    'for i in 0..v.len().min(5) { «statements» }',
    'for i in (0..=a as usize & 3).rev() { «statements» if «test» { break; } }',
    '{ let mut i = 0usize; while i < 3 { i += 1; if «test» { continue; } «statements» } }',
  ],
  statements: ['«statement»', '«statement» «statement»', '«statement» «statement» «statement»'],
};

const PARAMETERS = 'mut a: T, p: &mut Parts<T>, shared: &Parts<T>, m: &mut T, v: &mut Vec<T>';

const BODY = `{
    let (mut b, mut q, mut pair, mut local) = (*m, shared.clone(), (a, 9 as U), p.row);
    let (mut choice, mut real, i) = (Choice::One(a), a as f64, 2usize);
    «statements»
    «loop»
    «statements»
    a ^ b ^ q.x ^ pair.0 ^ local[0] ^ local[1] ^ (real as T) ^ «value»
}`;

const PROGRAM = `
type T = «integer»;
type U = «integer»;
#[derive(Clone, Debug)] struct Parts<A> { x: A, row: [A; 4], boxed: Box<A> }
#[derive(Clone, Copy)] enum Choice { None, One(T), Two(U, T) }
trait Shift { fn shift(&mut self); }
impl<A: Copy> Shift for Parts<A> {
    fn shift(&mut self) { (self.x, *self.boxed, self.row[3]) = (*self.boxed, self.row[3], self.x); }
}
fn larger<A: PartialOrd>(a: A, b: A) -> A { if a > b { a } else { b } }
fn each<A: Copy>(items: &[A], mut visit: impl FnMut(A)) { for &item in items { visit(item) } }
fn f0(${PARAMETERS}) -> T { p.x ^= shared.x; *m ^= v[0]; a }
fn f1(${PARAMETERS}) -> T { use f0 as earlier; ${BODY} }
fn f2(${PARAMETERS}) -> T { use f1 as earlier; ${BODY} }
fn main() {
    let mut p: Parts<T> = Parts { x: 5, row: [1, 22, 103, 4], boxed: Box::new(8) };
    let (shared, mut m, mut v) = (p.clone(), 77, vec![9, 8, 120, 6, 5]);
    for round in 0..6 {
        let first = f1(round, &mut p, &shared, &mut m, &mut v);
        let second = f2(round * 19, &mut p, &shared, &mut m, &mut v);
        println!("{first} {second} {p:?} {m} {v:?}");
    }
}`;

export const hotProgram = fc.noBias(fc.infiniteStream(fc.noBias(fc.nat()))).map((choices) => {
  const expand = (form: string, depth: number): string =>
    form.replace(/«(\w+)»/g, (_, name: string) => {
      const forms = GRAMMAR[name];
      const allowed =
        depth < DEPTH ? forms : forms.filter((one, i) => i === 0 || !one.includes('«'));
      return expand(allowed[choices.next().value % allowed.length], depth + 1);
    });
  return expand(PROGRAM, 0);
});
