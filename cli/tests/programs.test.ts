import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { file, folder, inProcess, RUNS_NATIVELY, specimen } from './specimen';

const PAIR_SOURCE = `fn first<A, B>(a: A, _b: B) -> A { a }
fn main() { println!("{} {}", first(1u8, true), first("one", 'c')); }
`;
const PAIR = file('pair.rs', PAIR_SOURCE);
const RUNAWAY = file(
  'runaway.rs',
  `struct Wrap<T>(T);
fn nest<T>(x: T, n: u32) -> u32 {
    if n == 0 { 0 } else { nest(Wrap(x), n - 1) }
}
fn main() { nest(1, 2); }
`,
);

describe('analyze', () => {
  test('lists the instances', () => {
    const stdout = 'first: 2 instances\n  &str, char\n  u8, bool\n';
    expect(specimen(['analyze', PAIR])).toEqual({ status: 0, stdout, stderr: '' });
  });

  test('prints JSON, and reads a file with a byte order mark and CRLF', async () => {
    const windows = file('windows.rs', `\ufeff${PAIR_SOURCE.replaceAll('\n', '\r\n')}`);
    const { stdout } = await inProcess(['analyze', windows, '--json']);
    expect(JSON.parse(stdout)).toEqual({ instances: { first: ['&str, char', 'u8, bool'] } });
  });

  test('reports divergence as a result, with its cycle', async () => {
    const json = await inProcess(['analyze', '--json', RUNAWAY]);
    expect([json.status, JSON.parse(json.stdout)]).toEqual([0, { diverges: true }]);
    expect((await inProcess(['analyze', RUNAWAY])).stdout).toContain(
      'line 3: nest calls nest::<Wrap<T>>',
    );
  });
});

describe('run', () => {
  test.each([[[]], [['--interpret']], [['--strategy', 'size']]])(
    'prints the output, with %j',
    async (options) => {
      expect(await inProcess(['run', PAIR, ...options])).toMatchObject({
        status: 0,
        stdout: '1 one\n',
      });
    },
  );

  test('keeps what a failing program printed', () => {
    const source = 'fn add(n: u8) -> u8 { n + 200 }\nfn main() { println!("so far"); add(100); }';
    const stderr = expect.stringContaining('overflow');
    expect(specimen(['run', file('overflow.rs', source)])).toEqual({
      status: 1,
      stdout: 'so far\n',
      stderr,
    });
  });

  test('does not cut long output short', () => {
    const source = 'fn main() { for _ in 0..50000 { println!("0123456789"); } }';
    expect(specimen(['run', file('long.rs', source)]).stdout.length).toBe(550_000);
  });
});

describe('build', () => {
  test('writes an executable, even over a file that was not one', () => {
    const output = join(folder, file('pair', 'an older file'));
    expect(specimen(['build', PAIR, '-o', output])).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(readFileSync(output).subarray(0, 4).toString()).toBe('\x7fELF');
    expect(statSync(output).mode & 0o100).toBe(0o100);
    if (RUNS_NATIVELY) expect(execFileSync(output, { encoding: 'utf8' })).toBe('1 one\n');
  });

  test.each([
    ['core', 'first'],
    ['lowered', 'first::<u8, bool>'],
    ['lir', 'first::<u8, bool>'],
    ['asm', 'ret'],
  ])('emits %s', async (stage, text) => {
    expect(await inProcess(['build', PAIR, '--emit', stage])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(text),
    });
  });
});

describe('a refusal has its status, a message and no stack trace', () => {
  mkdirSync(join(folder, 'folder.rs'));
  truncateSync(join(folder, file('huge.rs', '')), 2 ** 32);

  test.each([
    [1, /cannot read missing\.rs: no such file/, ['analyze', 'missing.rs']],
    [1, /it is a folder/, ['run', 'folder.rs']],
    [1, /not valid UTF-8/, ['analyze', file('latin1.rs', Uint8Array.of(0x2f, 0x2f, 0xe9, 0x0a))]],
    [1, /limit of 256 KB/, ['analyze', 'huge.rs']],
    [1, /typo\.rs:1:\d+[^]*\^/, ['analyze', file('typo.rs', 'fn main() { let _n: bool = 1u8; }')]],
    [1, /no `main`/, ['run', file('library.rs', 'pub fn root() {}')]],
    [1, /cannot write nowhere\/out/, ['build', PAIR, '-o', 'nowhere/out']],
    [2, /Usage: specimen/, []],
    [2, /unknown command/, ['compile']],
    [2, /missing required argument/, ['analyze']],
    [2, /too many arguments/, ['analyze', PAIR, PAIR]],
    [2, /The strategies are mono, erasure/, ['run', PAIR, '--strategy', 'magic']],
    [2, /either -o OUT or --emit/, ['build', PAIR]],
    [2, /cannot be used with/, ['build', PAIR, '-o', 'out', '--emit', 'asm']],
    [2, /The stages are/, ['build', PAIR, '--emit', 'mir']],
    [2, /overwrite the source/, ['build', PAIR, '-o', `./${PAIR}`]],
    [2, /--port/, ['serve', '--port', 'http']],
    [3, /unsafe/, ['run', file('unsafe.rs', 'fn main() { unsafe {} }')]],
    [3, /recursion limit/, ['build', RUNAWAY, '-o', 'out']],
  ])('%i for %s', async (status, message, args) => {
    const result = await inProcess(args);
    expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toMatch(/^\s+at /m);
  });
});

test('help is a result', () => {
  expect(specimen(['--help'])).toEqual({
    status: 0,
    stdout: expect.stringContaining('verify'),
    stderr: '',
  });
});
