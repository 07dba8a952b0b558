import { chmodSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import which from 'which';
import { file, folder, specimen } from './specimen';

test('verify checks every type against its language’s compiler', () => {
  const { status, stdout } = specimen(['verify', '--count', '3']);
  expect(stdout).toMatch(
    /^(mono-\w+: 3 of 3 variants agree with rustc \S+\n){4}(erasure-\w+: 3 of 3 variants agree with javac \S+\n){5}([\w-]+: 3 of 3 variants agree with ghc \S+\n){3}$/,
  );
  expect(status).toBe(0);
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

test('verify prints the seeds on which the compiler on the PATH disagrees', () => {
  const rejectsAll =
    '#!/bin/sh\n[ "$1" = --version ] && echo rustc 0.0 && exit\necho no >&2; exit 1\n';
  chmodSync(join(folder, file('rustc', rejectsAll)), 0o755);
  const { status, stdout } = specimen(['verify', 'mono-blowup', '--count', '2'], {
    env: { PATH: folder },
  });
  expect(stdout).toMatch(/^mono-blowup --seed \d+ --level 1: rustc rejects it[^]*0 of 2 variants/);
  expect(status).toBe(1);
});
