import { describe, expect, test } from 'vitest';
import { compiler, diagnosticOf } from '../compiler';
import { programs, rust } from './cases';

const lines = (...parts: string[]) => parts.join('\n');
const rendered = (text: string) => diagnosticOf(() => compiler.build(rust(text))).render();

describe('a diagnostic', () => {
  test('has carets under the fault, even inside a macro and after a tab', () => {
    expect(rendered(lines('fn main() {', '\tprintln!("😀 {}", 1 + true as f64);', '}'))).toBe(
      lines(
        'error: the trait bound `{integer}: Add<f64>` is not satisfied',
        ' --> case.rs:2:19',
        '  |',
        '2 | \tprintln!("😀 {}", 1 + true as f64);',
        '  | \t                 ^^^^^^^^^^^^^^^',
      ),
    );
  });

  test('shows only the nearby part of a very long line', () => {
    const text = rendered(`fn main() { ${'1; '.repeat(2000)} missing }`);
    expect(text).toMatch(/ missing }\n.*\^{7}$/);
    expect(text.length).toBeLessThan(400);
  });

  test('passes no control character to the terminal', () => {
    expect(rendered('fn main() { "\u001b[2J" + 1; }')).not.toContain('\u001b');
  });

  test('names the files that can be read', () => {
    const { kind, message } = diagnosticOf(() => compiler.analyze({ name: 'a.go', text: '' }));
    expect({ kind, message }).toEqual({
      kind: 'unsupported',
      message: expect.stringContaining('.rs'),
    });
  });
});

test('line endings and a byte order mark change nothing', async () => {
  const text = lines(
    'fn id<T>(x: T) -> T { x }',
    'fn main() {',
    '  print!("{}\\',
    '   a',
    '", id(1));',
    '}',
  );
  const saved = rust(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
  expect(compiler.analyze(saved).facts).toEqual({ instances: { id: ['i32'] } });
  expect((await compiler.build(saved).run()).stdout).toBe('1a\n');
});

describe('the instantiation graph', () => {
  const { graph } = compiler.analyze(
    rust(
      lines(
        'struct Tag<T>(T);',
        'impl<T> std::fmt::Display for Tag<T> {',
        '    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { Ok(()) }',
        '}',
        'fn show<T>(x: T) { println!("{}", Tag(x)); }',
        'fn main() { show(1u8); show(2u8); }',
      ),
    ),
  );

  test('has a node for each body that the program writes', () => {
    expect(graph.nodes).toMatchObject([
      { label: 'main', arguments: null, isRoot: true },
      { label: 'show::<u8>', bindings: [{ parameter: 'T', type: 'u8' }], isRoot: false },
      { label: '<Tag<u8> as Display>::fmt', arguments: 'Tag<u8>', firstLine: 3, lastLine: 3 },
    ]);
  });

  test('has an edge for each call, and sees through the library', () => {
    expect(graph.edges).toMatchObject([
      { from: 0, to: 1, text: 'show(1u8)', indirect: false },
      { from: 0, to: 1, text: 'show(2u8)', indirect: false },
      { from: 1, to: 2, line: 5, text: 'Tag(x)', indirect: true },
    ]);
  });
});

describe('a runaway', () => {
  const text = lines(
    'struct W<T>(T);',
    'fn ping<A, B>() { pong::<A, W<A>>() }',
    'fn pong<A, B>() { ping::<Vec<A>, B>() }',
    'fn main() { ping::<u8, u8>() }',
  );

  test('blames the wrapping that comes back, not the one that is dropped', () => {
    expect(compiler.analyze(rust(text)).cycle).toMatchObject([
      { caller: 'ping', callee: 'pong::<A, W<A>>', line: 2, grows: false },
      { caller: 'pong', callee: 'ping::<Vec<A>, B>', line: 3, grows: true },
    ]);
  });

  test('is refused with its cycle and its first instances', () => {
    const message = rendered(text);
    expect(message).toContain('`pong::<A, B>` needs `ping::<Vec<A>, B>`, at a larger type');
    expect(message).toContain('ping::<u8, u8> → pong::<u8, W<u8>> → ping::<Vec<u8>, W<u8>>');
  });
});

describe('listings', () => {
  const source = rust(
    lines('fn less<T: Ord>(a: &T, b: &T) -> bool { a < b }', 'fn main() { less(&1u8, &2); }'),
  );

  test('Core passes evidence: an instance applied to the superclass of a given', () => {
    const core = compiler.emit(source, 'core');
    expect(core).toContain('fn less<T>[$0 = T: Ord]');
    expect(core).toContain('[{&A: PartialOrd<&B>}($0.super1)]');
  });

  test('the lowered program has a copy for each instance, and no type parameter', () => {
    const lowered = compiler.emit(source, 'lowered');
    expect(lowered).toContain('fn less::<u8>(a: &u8, b: &u8) -> bool');
    expect(lowered).not.toMatch(/\bT\b/);
  });
});

test('what was compiled before does not change an executable', () => {
  const [first, second] = ['largest.rs', 'collections.rs'].map((name) =>
    programs.find((p) => p.name === name),
  );
  const before = compiler.build(first).executable.bytes;
  compiler.build(second);
  expect(compiler.build(first).executable.bytes).toEqual(before);
});
