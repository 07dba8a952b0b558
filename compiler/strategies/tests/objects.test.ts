/** What `java` cannot judge: which code is linked, how it reads, and what a run counts. */
import { describe, expect, test } from 'vitest';
import type { Build } from '../../api';
import { compiler, ENGINES } from '../../tests/compiler';

function source(main: string, members = '') {
  const text = `import java.util.*; class Main { ${members} public static void main(String[] args) { ${main} } }`;
  return { name: 'Main.java', text };
}

function build(main: string, members = '') {
  return compiler.build(source(main, members));
}

function namesIn({ executable }: Build, origin: string): string[] {
  return executable.symbols.filter((symbol) => symbol.origin === origin).map(({ name }) => name);
}

const SINKS = `
  interface Sink<T> { void put(T item); }
  static class Words implements Sink<String> { public void put(String item) {} }
  static class Box<T> { T item; T get() { return item; } }
`;

describe('linking', () => {
  test('gives each method and bridge one body, called or not', () => {
    const program = build('new Box<String>().get(); new Box<Integer>().get();', SINKS);
    const methods = namesIn(program, 'program').filter((name) => !name.includes('<init>'));
    expect(methods.map((name) => name.replace(/^.*\$/, '')).sort()).toEqual([
      'Box.get()',
      'Main.main(String[])',
      'Words.put(Object) [bridge]',
      'Words.put(String)',
    ]);
  });

  test("takes a library's virtual method only once it is called and its class is made", () => {
    const hasClear = (main: string) =>
      namesIn(build(main), 'prelude').some((name) => name.startsWith('ArrayList.clear'));
    expect(hasClear('List<String> list = new ArrayList<>();')).toBe(false);
    expect(hasClear('List<String> list = null; list.clear();')).toBe(false);
    expect(hasClear('List<String> list = new ArrayList<>(); if (false) list.clear();')).toBe(false);
    expect(hasClear('List<String> list = new ArrayList<>(); list.clear();')).toBe(true);
    expect(hasClear('List<String> list = null; list.clear(); list = new ArrayList<>();')).toBe(
      true,
    );
  });

  test('grows by the same amount with each further class', () => {
    const sizeWith = (count: number) => {
      const names = Array.from({ length: count }, (_, index) => `C${1000 + index}`);
      const classes = names.map(
        (name) =>
          `static class ${name} implements Sink<String> { public void put(String item) {} void only${name}() {} }`,
      );
      const uses = names.map((name) => `new ${name}().only${name}();`);
      return build(uses.join(' '), SINKS + classes.join(' ')).executable.bytes.length;
    };
    const [small, medium, large] = [50, 100, 200].map(sizeWith);
    expect((large - medium) / (medium - small)).toBeLessThan(2.5);
  });
});

test('the assembly names each cast and each virtual call', () => {
  const main = 'Sink<String> sink = new Words(); sink.put(new Box<String>().get());';
  const { executable } = compiler.open(source(main, SINKS), 'erasure', { optimise: false }).build();
  const notesIn = (part: string) => {
    const [symbol] = executable.symbols.filter(({ name }) => name.includes(part));
    return executable
      .assembly(symbol)
      .match(/String\.class|Machine\.checkCast|(virtual|interface) \S+/g);
  };
  const cast = ['String.class', 'Machine.checkCast'];
  expect(notesIn('Main.main')).toEqual(['virtual Box.get', ...cast, 'interface Sink.put']);
  expect(notesIn('bridge')).toEqual([...cast, 'virtual Words.put']);
});

test('an ordinary build has no counting code', () => {
  const program = source('Object one = 1000; Integer same = (Integer) one;');
  expect(compiler.emit(program, 'lir')).not.toMatch(/^ +count /m);
});

describe.for(ENGINES)('a run with %o', (engine) => {
  const count = (main: string) => build(main, SINKS).run({ ...engine, count: true });

  test("counts the program's casts and its bridges', and not the library's", async () => {
    const result = await count(`
      Box<String> box = new Box<>();
      Sink<String> sink = new Words();
      for (int i = 0; i < 5; i++) sink.put(box.get());
      Object any = box.get();
      Comparable<String> word = "a";
      System.out.print(word.compareTo("b"));
    `);
    expect(result).toMatchObject({ stdout: '-1', stderr: '', counts: { casts: 10, boxes: 0 } });
  });

  test("counts the program's virtual calls and its bridges', and not the library's", async () => {
    const { counts } = await count(`
      Sink<String> sink = new Words();
      for (int i = 0; i < 5; i++) sink.put(String.valueOf(new Object()));
    `);
    expect(counts.indirectCalls).toBe(10);
  });

  test('counts the boxes outside the cache, and a cast that fails', async () => {
    const result = await count(`
      Object last = null;
      for (int i = 126; i < 131; i++) last = i;
      last = 0.0;
      String word = (String) last;
    `);
    expect(result).toMatchObject({ outcome: 'failed', stdout: '', counts: { casts: 1, boxes: 4 } });
  });

  test('stops at the heap limit on an array of the greatest length', async () => {
    const { outcome } = await build('long[] all = new long[Integer.MAX_VALUE];').run(engine);
    expect(outcome).toBe('heap-limit');
  });
});

test('identity hashes tell objects apart, and are the same under both engines', async () => {
  const program = build(`
    for (Object one : new Object[] {new Object(), new Object(), new int[0], Main.class, "text"}) {
      System.out.println(System.identityHashCode(one));
    }
  `);
  const [first, second] = await Promise.all(ENGINES.map((engine) => program.run(engine)));
  expect(new Set(first.stdout.match(/^\d+$/gm)).size).toBe(5);
  expect(second.stdout).toBe(first.stdout);
});
