import { expect, test } from 'vitest';
import { askRustc, askRustcAlone } from '../rustc';
import { mapInParallel, runTool } from '../tools';

const METHODS = `
#[derive(Clone)]
struct Row<T, const N: usize>([T; N]);
impl<T, const N: usize> Row<T, N> { fn tag<U>(&self, _tag: U) {} }
trait Greet { fn greet(&self) { println!("hello"); } }
impl Greet for u8 {}
fn keep<T>(value: T) -> T { value }
fn unused<T>() {}
fn main() {
    Row([1u8, 2]).clone().tag("two");
    keep(Some(String::new()));
    keep(7u8).greet();
}`;
const PANICS = 'fn main() { println!("before"); panic!(); }';
const LIBRARY = 'fn keep<T>(value: T) -> T { value }\npub fn root() { keep((1, true)); }';
const ILL_TYPED = 'fn main() { let _flag: bool = 1; }';
const RUNAWAY = `struct Wrap<T>(T);
fn nest<T>(value: T, depth: u32) {
    if depth > 0 { nest(Wrap(value), depth - 1) }
}
fn main() { nest(1, 2) }`;

const CASES = [
  [
    METHODS,
    {
      kind: 'builds',
      instances: {
        'Greet::greet': ['u8'],
        'Row::tag': ['u8, 2; &str'],
        keep: ['Option<String>', 'u8'],
      },
      run: { stdout: 'hello\n', succeeded: true },
    },
  ],
  [
    PANICS,
    {
      kind: 'builds',
      instances: {},
      run: { stdout: 'before\n', succeeded: false, panic: 'explicit panic' },
    },
  ],
  [LIBRARY, { kind: 'builds', instances: { keep: ['(i32, bool)'] }, run: null }],
  [`${LIBRARY} // again`, { kind: 'builds', instances: { keep: ['(i32, bool)'] }, run: null }],
  [ILL_TYPED, { kind: 'rejected', stderr: expect.stringContaining('E0308') }],
  [RUNAWAY, { kind: 'diverges', line: 3 }],
] as const;
const sources = CASES.map(([source]) => source);
const verdicts = CASES.map(([, verdict]) => verdict);

test('each kind of verdict, one program at a time', async () => {
  expect(await mapInParallel(sources, askRustcAlone)).toEqual(verdicts);
});

test('a batch gives the same verdicts, although some of its programs fail', async () => {
  expect(await askRustc([...sources, METHODS])).toEqual([...verdicts, verdicts[0]]);
});

test('a missing tool is named', async () => {
  await expect(runTool('specimen-no-such-tool', [])).rejects.toThrow(
    'specimen-no-such-tool is not on the PATH',
  );
});
