/** Thunks, closures and words. The expected values follow from the Haskell Report, and from sums. */
import { describe, expect, test } from 'vitest';
import { ENGINES } from '../../tests/compiler';
import { build, namesIn } from './haskell';

const TICK = `
  class Tick a where tick :: a -> Int
  instance Tick () where tick _ = 1
`;

describe.for(ENGINES)('a run with %o', (engine) => {
  const lines = async (text: string) => {
    const { outcome, stdout, stderr } = await build(text).run(engine);
    expect({ outcome, stderr }).toEqual({ outcome: 'finished', stderr: '' });
    return stdout.trimEnd().split('\n');
  };

  test.for([
    ['a local', 'main = let x = tick () in seq x (seq x (putStr ""))'],
    ['an argument', 'twice x = seq x x\n  main = seq (twice (tick ())) (putStr "")'],
    [
      'a field',
      'main = case Just (tick ()) of m@(Just x) -> seq x (maybe undefined (`seq` putStr "") m)',
    ],
    ['a global', 'x = tick ()\n  f () = x\n  main = seq (f ()) (seq (f ()) (putStr ""))'],
    [
      'a polymorphic global',
      'x = seq (tick ()) []\n  main = seq (x :: String) (seq (x :: [()]) (putStr ""))',
    ],
    ['a partial application', 'main = let f = seq (tick ()) in f (f (putStr ""))'],
  ])('evaluates %s once', async ([, text]) => {
    const { counts } = await build(`${TICK}  ${text}`).run({ ...engine, count: true });
    expect(counts.indirectCalls).toBe(1);
  });

  test.for([
    ['without a context', '()'],
    ['with a context', '[()]'],
  ] as const)('evaluates a method of no parameters once in an instance %s', async ([, type]) => {
    const { counts } = await build(`${TICK}
  class Value a where value :: a
  instance Value () where value = seq (tick ()) ()
  instance Value a => Value [a] where value = seq (tick ()) []
  main = seq (value :: ${type}) (seq (value :: ${type}) (putStr ""))
    `).run({ ...engine, count: true });
    expect(counts.indirectCalls).toBe(2 + 1);
  });

  test.for([
    ['a global', 'x = not x\nmain = print x'],
    ['a local', 'main = let x = not y; y = not x in print x'],
    ['a mere name', 'main = let x = x in print (not x)'],
  ])('stops at %s that needs itself', async ([, text]) => {
    expect(await build(text).run(engine)).toMatchObject({
      outcome: 'failed',
      stderr: '<<loop>>\n',
    });
  });

  test('ties knots through thunks and local functions', async () => {
    const output = await lines(`
      from :: Char -> Char -> String
      from a b = take 5 first
        where first = a : after ()
              after () = second
              second = b : first
      main = putStrLn (from 'x' 'y')
    `);
    expect(output).toEqual(['xyxyx']);
  });

  test("passes an outer function's captures through closures and inner functions", async () => {
    const output = await lines(`
      outer :: a -> a -> [[a]]
      outer a b = map (\\c -> let inner d = pair d ++ [c] in inner c) [a, b]
        where pair d = [b, d]
      main = mapM_ putStrLn (outer 'a' 'b')
    `);
    expect(output).toEqual(['baa', 'bbb']);
  });

  test('keeps all 64 bits of a number in a thunk, static or not', async () => {
    const edges = [2n ** 62n - 1n, 2n ** 62n, 2n ** 63n - 1n];
    const output = await lines(`
      {-# LANGUAGE BangPatterns #-}
      stored :: (a -> a) -> a -> [a]
      stored f x = case f x of !y -> [x, y]
      main = do
        mapM_ print (concatMap (stored negate) [${edges} :: Int])
        mapM_ print (concatMap (stored negate) [0.5, 2.5 :: Double])
        mapM_ print (stored negate (2.5 :: Float))
    `);
    expect(output).toEqual([...edges, 0.5, 2.5, 2.5].flatMap((one) => [`${one}`, `-${one}`]));
  });

  test('tells variants apart, with fields and without', async () => {
    const output = await lines(`
      data T = A | B Bool | C | D Bool Bool deriving Show
      kind t = case t of { B _ -> 'b'; C -> 'c'; _ -> '-' }
      main = let all = [A, B True, C, D False True] in print all >> putStrLn (map kind all)
    `);
    expect(output).toEqual(['[A,B True,C,D False True]', '-bc-']);
  });

  test('unpacks any code point, and writes UTF-8', async () => {
    const output = await lines(
      String.raw`main = print (map fromEnum "\0\55296x\1114111") >> putStrLn "\127\128\2047\2048\65535\65536"`,
    );
    expect(output).toEqual(['[0,55296,120,1114111]', '\x7f\x80\u07ff\u0800\uffff\u{10000}']);
  });
});

test('makes no thunk for what is a value already', () => {
  const names = namesIn(
    'main = let xs = [True, False]; ys = xs in seq (ys, const xs) (if null ys then main else putStr [])',
    'program',
  );
  expect(names.filter((name) => name.includes('thunk'))).toHaveLength(1);
});

test('thunks and closures that only call one function share their code', async () => {
  const text = `
    greet name mark = putStr (name ++ mark)
    twice f x = f x >> f x
    main = let { a = greet "a" "!"; b = greet "b" "?" } in twice (greet "c") "." >> a >> b >> a
  `.trimEnd();
  const names = namesIn(text, 'program').filter((name) => name.startsWith('greet.'));
  expect(names.sort()).toEqual(['greet.delayed', 'greet.partial']);
  expect((await build(text).run()).stdout).toBe('c.c.a!b?a!');
});

/** The interpreter would reach the time limit. */
describe('native code has the stack and the heap for', () => {
  test.for([
    ['a long loop of output', 'main = mapM_ print [1 .. 100000]', '99999\n100000\n'],
    ['a long sum', 'main = print (sum [1 .. 1000000])', '500000500000\n'],
    ['a deep fold', 'main = print (foldr (+) 0 [1 .. 100000])', '5000050000\n'],
    [
      'many calls',
      'fib n = if n < 2 then n else fib (n - 1) + fib (n - 2)\nmain = print (fib 27)',
      '196418\n',
    ],
    [
      // Without tail calls, each of these 25 million turns would take 8 bytes of stack at least.
      'tail calls between functions, out of a failed match, and with many arguments',
      `
      xs = replicate 5000 ()
      rows [] _ _ _ _ _ _ _ = True
      rows (_ : r) a b c d e f g = cells xs r a b c d e f
      cells (_ : more) r a b c d e f | a = cells more r a b c d e f
      cells _ r a b c d e f = rows r a b c d e f f
      main = print (rows xs True () () () () () ())`,
      'True\n',
    ],
  ])('%s', async ([, text, end]) => {
    const { outcome, stdout } = await build(text).run();
    expect({ outcome, end: stdout.slice(-end.length) }).toEqual({ outcome: 'finished', end });
  });
});
