import { expect, test } from 'vitest';
import { askJavac, compileAndRunAlone, javaFileName } from '../javac';

const main = (body: string) =>
  `class Main {\n  public static void main(String[] args) {\n    ${body}\n  }\n}`;
const method = (descriptor: string, checkcasts: string[] = [], boxes = 0, unboxes = 0) => ({
  descriptor,
  checkcasts,
  boxes,
  unboxes,
});
const failure = (exception: string) => ({
  succeeded: false,
  stderr: `Exception in thread "main" java.lang.${exception}\n\tat Main.main(Main.java:3)\n`,
});

const CLASSES = `
class Cell implements Comparable<Cell> {
  static Object shared = 1;
  static class Inner { void Inner() {} }
  public int compareTo(Cell other) { return (Integer) shared; }
  int[][] read(Object any) { return (int[][]) any; }
  String[] read() { return (String[]) (Object) "checkcast // class Decoy"; }
}`;

/** The argument is an `Early & Late`, and erases to whichever javac has seen named first. */
const tie = (first: string, second: string) => `
interface ${first} {} interface ${second} {}
class A implements Early, Late {} class B implements Early, Late {}
class Main {
  static <T> T id(T x) { return x; }
  static <T> void both(T x, T y) {}
  static void f(A a, B b) { both(id(a), b); }
}`;

const CASES = Object.entries({
  'descriptors, casts, boxings and bridges': [
    CLASSES,
    {
      run: null,
      facts: {
        methods: {
          'Cell$Inner.<init>': method('()V'),
          'Cell$Inner.Inner': method('()V'),
          'Cell.<init>': method('()V'),
          'Cell.compareTo': method('(LCell;)I', ['Integer'], 0, 1),
          'Cell.read': method('(Ljava/lang/Object;)[[I', ['int[][]']),
          'Cell.read()[Ljava/lang/String;': method('()[Ljava/lang/String;', ['String[]']),
          'Cell.<clinit>': method('()V', [], 1),
        },
        bridges: [{ method: 'Cell.compareTo', ...method('(Ljava/lang/Object;)I', ['Cell']) }],
      },
    },
  ],
  bytecode: [
    main('args.clone();'),
    {
      code: {
        'Main.main': [
          { line: 3, opcode: 'aload_0', operand: null },
          { line: 3, opcode: 'invokevirtual', operand: expect.stringContaining('.clone:()') },
          { line: 3, opcode: 'pop', operand: null },
          { line: 4, opcode: 'return', operand: null },
        ],
      },
    },
  ],
  'an error': [
    main('int n = "";'),
    { kind: 'rejected', stderr: expect.stringMatching(/^Main\.java:3: error: incompatible/) },
  ],
  'a failed cast': [
    main('Object o = (Main) (Object) "";'),
    { run: failure('ClassCastException: class java.lang.String cannot be cast to class Main') },
  ],
  'a null': [main('((String) null).length();'), { run: failure('NullPointerException') }],
  'an exception from the library': [
    main('Integer.parseInt("x");'),
    { run: failure('NumberFormatException: For input string: "x"') },
  ],
  'an exit': [
    main('System.out.print("é"); System.exit(3);'),
    { run: { stdout: 'é', stderr: '', succeeded: false } },
  ],
  'an endless loop': [main('while (true) {}'), { run: { succeeded: false } }],
  'a public class in a package': [
    `package a.b; public ${main('System.out.print(new Hi().getClass());').replace('Main', 'Hi')}`,
    { run: { stdout: 'class a.b.Hi', stderr: '', succeeded: true } },
  ],
  'a tie': [tie('Early', 'Late'), { facts: { methods: { 'Main.f': { checkcasts: ['Early'] } } } }],
  'the opposite tie': [
    tie('Late', 'Early'),
    { facts: { methods: { 'Main.f': { checkcasts: ['Late'] } } } },
  ],
});

const verdicts = await askJavac(CASES.map(([, [source]]) => source));

test.each(CASES.map(([name, [, expected]], index) => ({ name, expected, index })))(
  'one batch tells of $name',
  ({ expected, index }) => expect(verdicts[index]).toMatchObject(expected),
);

test('the commands give what the program prints', async () => {
  expect(await compileAndRunAlone(main('System.out.println(6 * 7);'))).toBe('42\n');
});

test('a file is named for its public top-level class', () => {
  const decoys = "/* public class A */ class B { public class C { char c = '}'; } }";
  expect(javaFileName(decoys)).toBe('Main.java');
  expect(javaFileName(`${decoys} public final class D<T> {}`)).toBe('D.java');
});
