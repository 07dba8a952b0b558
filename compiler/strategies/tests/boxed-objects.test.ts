/** C# under `erasure` and `dictionary`. Counts are worked out from docs/strategies.md. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compiler, diagnosticOf } from '../../tests/compiler';

const csharp = (members: string, main: string) => ({
  name: 'Program.cs',
  text: `using System; class Program { ${members} static void Main() { ${main} } }`,
});

describe.each(['erasure', 'dictionary'] as const)('%s', (strategy) => {
  test('takes a program that needs no type argument at run time', async () => {
    const path = join(import.meta.dirname, '../../tests/csharp/programs/erasable');
    const source = { name: 'erasable.cs', text: readFileSync(`${path}.cs`, 'utf8') };
    const { run } = JSON.parse(readFileSync(`${path}.verdict`, 'utf8'));
    const program = compiler.open(source, strategy);
    expect((await program.build().run()).stdout).toBe([run.stdout].flat().join('\n'));
    expect(program.bodies().filter((body) => body.function === 'Program.Max')).toHaveLength(1);
  });

  test('boxes a number on its way into generic code', async () => {
    const source = csharp(
      'static T Id<T>(T x) => x;',
      'Console.Write(Id(1) + Id(2)); Console.Write(Id("s"));',
    );
    const { stdout, counts } = await compiler.build(source, strategy).run({ count: true });
    const unboxed = await compiler.build(source, 'clr').run({ count: true });
    expect(stdout).toBe('3s');
    expect([counts.boxes, unboxed.counts.boxes]).toEqual([2, 0]);
    expect(counts.casts).toBe(strategy === 'erasure' ? 3 : 0);
  });
});

describe.each([
  ['default(T)', 'Console.Write(default(T));', 'give the default value of `T`', '0'],
  ['typeof(T)', 'Console.Write(typeof(T).Name);', 'name the type `T`', 'Int32'],
  ['new T()', 'Console.Write(new T());', 'make a new `T`', '0'],
  ['is T', 'Console.Write((object)1 is T);', 'test whether a value is a `T`', 'True'],
])('%s', (_, body, reason, output) => {
  const source = csharp(`static void Use<T>() where T : new() { ${body} }`, 'Use<int>();');

  test('is beyond erasure', () => {
    const { kind, message, span } = diagnosticOf(() => compiler.build(source, 'erasure'));
    expect({ kind, message }).toEqual({
      kind: 'inexpressible',
      message: `erasure cannot ${reason}`,
    });
    expect(span?.source).toBe(source);
  });

  test('comes from the dictionary', async () => {
    expect((await compiler.build(source, 'dictionary').run()).stdout).toBe(output);
  });
});

describe.each([
  [
    'the name of a class',
    'class Box<T> { }',
    'Console.Write(new Box<int>());',
    'Program+Box`1[System.Int32]',
  ],
  [
    'a static field',
    'class Box<T> { public static int N; }',
    'Box<int>.N++; Console.Write(Box<string>.N);',
    '0',
  ],
  [
    'an empty optional',
    'static bool IsNull<T>(T x) => x == null;',
    'Console.Write(IsNull<int?>(null));',
    'True',
  ],
])('%s', (_, members, main, output) => {
  test('would show erasure, which says what it would print', () => {
    const { kind, notes } = diagnosticOf(() => compiler.build(csharp(members, main), 'erasure'));
    expect(kind).toBe('inexpressible');
    expect(notes[0].message).toContain(`and not ${JSON.stringify(output)}`);
  });

  test('is right under dictionary passing', async () => {
    expect((await compiler.build(csharp(members, main), 'dictionary').run()).stdout).toBe(output);
  });
});
