/** Learners read the assembly, so its tidiness is part of what it must do. */
import { expect, test } from 'vitest';
import type { Builder } from '../../lir/builder';
import type { Operand } from '../../lir/lir';
import { Program } from '../../lir/tests/programs';
import { int } from '../../lir/values';
import { buildExecutable } from '../executable';

function assemblyOf(body: (code: Builder, whole: Program) => Operand | undefined): string {
  const whole = new Program();
  const index = whole.define('subject', (code) => body(code, whole));
  const executable = buildExecutable(whole.module(null));
  return executable.assembly(executable.symbols[index]).replace(/^ +/gm, '').replace(/ +/g, ' ');
}

test.for([
  { type: 'i32', signed: true, expected: /^add edi, 1\njo \.L1\nmov eax, edi\nret\n\.L1:/ },
  { type: 'i8', signed: false, expected: /^add dil, 1\njc \.L1\nmov eax, edi\nret\n\.L1:/ },
] as const)(
  'a checked increment of $type is one add and one jump',
  ({ type, signed, expected }) => {
    const assembly = assemblyOf((code) => {
      const count = code.parameter(type);
      const [old, one] = [code.copy(count), int(type, 1)];
      code.when(code.overflows('add', old, one, signed), () =>
        code.end({ kind: 'fail', message: 'too large\n' }),
      );
      return code.assign(count, code.binary('add', old, one));
    });
    expect(assembly).toMatch(expected);
    expect(assembly).toContain(String.raw`# "too large\n"`);
  },
);

test('a comparison jumps on its flags, past the block that follows', () => {
  const assembly = assemblyOf((code) => {
    const [a, b] = [code.parameter('i64'), code.parameter('i64')];
    code.when(code.compare('gt', a, b, true), () => code.return(a));
    return b;
  });
  expect(assembly).toBe('cmp rdi, rsi\njle .L1\nmov rax, rdi\nret\n.L1:\nmov rax, rsi\nret\n');
});

test('an array element is one operand', () => {
  const assembly = assemblyOf((code) => {
    const [first, index] = [code.parameter('i64'), code.parameter('i64')];
    const base = code.binary('add', first, code.binary('mul', index, int('i64', 4)));
    return code.load('i32', { base, offset: 0 });
  });
  expect(assembly).toBe('mov eax, dword ptr [rdi + rsi*4]\nret\n');
});

test('a call names its callee, and an unreachable one is dropped', () => {
  const assembly = assemblyOf((code, whole) => {
    const call = (name: string) =>
      code.call(
        'i8',
        whole.define(name, () => int('i8', 0)),
        [],
      );
    code.when(int('i8', 0), () => call('never'));
    return call('largest::<u8>');
  });
  expect(assembly.match(/^(call|jmp) .*/gm)).toEqual(['call largest::<u8>']);
});

test('the routines for i128 belong to the runtime, and come only when needed', () => {
  const symbolsFor = (type: 'i64' | 'i128') => {
    const whole = new Program();
    whole.define('divide', (code) =>
      code.binary('div', code.parameter(type), code.parameter(type)),
    );
    return buildExecutable(whole.module(null)).symbols;
  };
  expect(symbolsFor('i128').find(({ name }) => name.includes('128'))?.origin).toBe('runtime');
  expect(symbolsFor('i64').filter(({ name }) => name.includes('128'))).toEqual([]);
});
