import { chmodSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import which from 'which';
import { REGISTRY } from '@/content/registry';
import { RUST } from '@/content/tests/own-programs';
import { file, folder, inProcess, specimen } from './specimen';

test('verify checks every type against its language’s compiler', async () => {
  const judges = { rust: 'rustc', java: 'javac', haskell: 'ghc', csharp: 'dotnet' };
  const { status, stdout } = await inProcess(['verify', '--count', '1']);
  expect(stdout.trimEnd().split('\n')).toEqual(
    REGISTRY.map(({ id, language }) =>
      expect.stringMatching(`^${id}: 1 of 1 variants? agrees? with ${judges[language]} \\S+$`),
    ),
  );
  expect(status).toBe(0);
});

test('verify checks the keys of a file, and says what it does not ask', async () => {
  const { status, stdout } = await inProcess([
    'verify',
    file('own.rs', RUST.replaceAll('\n', '\r\n')),
  ]);
  expect(stdout).toContain('agrees     mono-instances, `wrap`: Wrap<i32>, i32\n');
  expect(stdout).toMatch(/^not asked {2}mono-polyrec: No function/m);
  expect(stdout).toMatch(/^own\.rs: (\d+) of \1 keys agree with rustc \S+\n$/m);
  expect(status).toBe(0);
});

test('verify fails a file that only rustc’s borrow checker rejects', async () => {
  const text = 'fn main() { let mut a = 1; let b = &a; a = 2; println!("{a} {b}"); }';
  expect(await inProcess(['verify', file('borrow.rs', text)])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/rustc rejects it:\n.*E0506/),
  });
});

test('verify shows a key that differs', async () => {
  // This rustc compiles another program than it is given.
  const meddler = `#!/bin/sh\n[ -f prog.rs ] && sed -i s/ours/theirs/ prog.rs\nexec '${which.sync('rustc')}' "$@"\n`;
  mkdirSync(join(folder, 'other'));
  chmodSync(join(folder, file('other/rustc', meddler)), 0o755);
  const env = { PATH: `${join(folder, 'other')}:${process.env.PATH}` };
  const { status, stdout } = await inProcess(
    ['verify', file('one.rs', 'fn main() { print!("ours"); }')],
    env,
  );
  expect(stdout).toMatch(
    /^DIFFERS {4}mono-output, the output\n {2}ours: ours\n {2}rustc \S+: theirs\n/,
  );
  expect(status).toBe(1);
});

test.each([
  [['gone.rs'], 1, 'cannot read gone.rs'],
  [[file('quotes.rs', 'fn main() { print!(“a”); }')], 1, 'quotes.rs:1:20: `“` is a curly'],
  [[file('Colour.java', 'enum Colour { RED }')], 3, 'unsupported: Colour.java:1:1'],
  [[file('notes.txt', 'text')], 3, 'only files that end in'],
  [[file('empty.rs', 'fn main() {}'), '--count', '2'], 2, '--count is for a type'],
  [['empty.rs'], 1, 'rustc is not on the PATH'],
])('verify %j stops before any real compiler', async (args, status, message) => {
  expect(await inProcess(['verify', ...args], { PATH: join(folder, 'nowhere') })).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});

test('verify needs no rustc for a Java type', () => {
  const jdk = dirname(realpathSync(which.sync('javac')));
  expect(
    specimen(['verify', 'erasure-bound', '--count', '1'], { env: { PATH: jdk } }),
  ).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 of 1 variants agree with javac'),
  });
});

test('verify prints the seeds on which the compiler on the PATH disagrees', async () => {
  const rejectsAll =
    '#!/bin/sh\n[ "$1" = --version ] && echo rustc 0.0 && exit\necho no >&2; exit 1\n';
  chmodSync(join(folder, file('rustc', rejectsAll)), 0o755);
  const { status, stdout } = await inProcess(['verify', 'mono-blowup', '--count', '2'], {
    PATH: folder,
  });
  expect(stdout).toMatch(/^mono-blowup --seed \d+ --level 1: rustc rejects it[^]*0 of 2 variants/);
  expect(status).toBe(1);
});
