import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, inProcess, RUNS_NATIVELY, specimen } from './specimen';

// The descriptors, casts, boxes and output below are those of javac 17, javap and java.
const CELL = file(
  'Main.java',
  `class Cell<T> {
    T value;
    void set(T next) { value = next; }
}
class Score extends Cell<Integer> {
    void set(Integer next) { value = next; }
}
class Main {
    public static void main(String[] args) {
        Cell<Integer> cell = new Score();
        cell.set(1000);
        int points = cell.value;
        System.out.println(points);
    }
}
`,
);

test('analyze gives each erased signature, what is inserted and why, and the bridges', async () => {
  const stdout = `void Cell.<init>()  ()V
void Cell.set(Object)  (Ljava/lang/Object;)V
  erased from void Cell.set(T)
void Main.<init>()  ()V
void Main.main(String[])  ([Ljava/lang/String;)V
  line 11: box \`1000\` from int to Integer, since it is passed to a parameter whose type is a type variable
  line 12: cast \`cell.value\` from Object to Integer, since it is stored in a variable
  line 12: unbox \`cell.value\` from Integer to int, since it is stored in a variable
void Score.<init>()  ()V
void Score.set(Integer)  (Ljava/lang/Integer;)V
bridge void Score.set(Object)  (Ljava/lang/Object;)V
  line 5: overrides void Cell.set(T), and calls void Score.set(Integer)
  line 5: cast to Integer, since a bridge passes it on
In all: 2 casts, 1 boxing, 1 unboxing, 1 bridge
`;
  expect(await inProcess(['analyze', CELL])).toEqual({ status: 0, stdout, stderr: '' });
});

test('analyze --json gives the facts alone', async () => {
  const plain = (descriptor: string) => ({ descriptor, checkcasts: [], boxes: 0, unboxes: 0 });
  expect(JSON.parse((await inProcess(['analyze', CELL, '--json'])).stdout)).toEqual({
    methods: {
      'Cell.<init>': plain('()V'),
      'Cell.set': plain('(Ljava/lang/Object;)V'),
      'Main.<init>': plain('()V'),
      'Main.main': {
        descriptor: '([Ljava/lang/String;)V',
        checkcasts: ['Integer'],
        boxes: 1,
        unboxes: 1,
      },
      'Score.<init>': plain('()V'),
      'Score.set': plain('(Ljava/lang/Integer;)V'),
    },
    bridges: [{ method: 'Score.set', ...plain('(Ljava/lang/Object;)V'), checkcasts: ['Integer'] }],
  });
});

test.each([[['--strategy', 'erasure']], [['--interpret']]])(
  'run --count reports on stderr, with %j',
  async (options) => {
    expect(await inProcess(['run', CELL, '--count', ...options])).toEqual({
      status: 0,
      stdout: '1000\n',
      stderr: expect.stringMatching(/^(note: .*\n)?casts executed: 2\nboxes allocated: 1\n$/),
    });
  },
);

test('under another strategy, run --count reports all four counts', async () => {
  expect(await inProcess(['run', CELL, '--count', '--strategy', 'mono'])).toEqual({
    status: 0,
    stdout: '1000\n',
    stderr: expect.stringMatching(/^casts.*\nboxes.*\ndictionaries.*\nindirect calls.*\n$/),
  });
});

test('an uncaught exception fails the run, and the counts follow it', () => {
  const source = `class Main {
    public static void main(String[] args) {
        Object word = "one";
        System.out.println(word);
        Integer number = (Integer) word;
    }
}`;
  expect(specimen(['run', file('Polluted.java', source), '--count'])).toEqual({
    status: 1,
    stdout: 'one\n',
    stderr: expect.stringMatching(/ClassCastException.*\(Polluted\.java:5\)\ncasts executed: 1\n/s),
  });
});

test('build writes an executable, or prints the erased program', async () => {
  const output = join(folder, 'cell');
  expect(await inProcess(['build', CELL, '-o', output])).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  if (RUNS_NATIVELY) expect(execFileSync(output, { encoding: 'utf8' })).toBe('1000\n');
  expect((await inProcess(['build', CELL, '--emit', 'lowered'])).stdout).toContain(
    '%cast<Integer>(cell.value)',
  );
});

test.each([
  [1, /Typo\.java:1:\d+[^]*\^/, ['analyze', file('Typo.java', 'class A { int n = "one"; }')]],
  [3, /lambda/, ['analyze', file('Lambda.java', 'class A { Comparable<A> c = a -> 0; }')]],
])('a refusal has status %i for %s', async (status, message, args) => {
  expect(await inProcess(args)).toEqual({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
