/** Haskell under erasure. Output follows from the Haskell Report, and counts are worked out by hand. */
import { describe, expect, test } from 'vitest';
import { textOf } from '../../diagnostics/source';
import { compiler, diagnosticOf, ENGINES } from '../../tests/compiler';
import { haskell } from './haskell';

const open = (text: string) => compiler.open(haskell(text), 'erasure');

async function linesOf(text: string) {
  const { outcome, stdout, stderr } = await open(text).build().run();
  expect({ outcome, stderr }).toEqual({ outcome: 'finished', stderr: '' });
  return stdout.trimEnd().split('\n');
}

function refusalOf(text: string) {
  const { kind, message, span, notes } = diagnosticOf(() => open(text).build());
  expect(kind).toBe('inexpressible');
  return { message, at: textOf(span), notes: notes.map((note) => note.message) };
}

const SIZES = `
  class Sized a where
    size :: a -> Int
    isEmpty :: a -> Bool
    isEmpty x = case size x of { 0 -> True; _ -> False }
  instance Sized Bool where
    size _ = 1
  instance Sized () where
    size _ = 0
  instance Sized a => Sized [a] where
    size [] = 0
    size (x : xs) = size x + size xs
  measure :: Sized a => a -> Int
  measure x = size x
`;

describe('dispatch', () => {
  test('finds the class of every kind of value', async () => {
    const output = await linesOf(String.raw`
      class Named a where name :: a -> String
      data Colour = Red | Mixed Colour Colour
      newtype Age = Age Int
      ${[
        'Bool',
        'Char',
        'Int',
        'Integer',
        'Double',
        'Float',
        'Colour',
        'Age',
        '()',
        '[a]',
        '(a -> b)',
      ]
        .map((type) => `instance Named ${type} where name _ = "${type}"`)
        .join('\n      ')}
      say :: Named a => a -> IO ()
      say x = putStrLn (name x)
      main = do
        say True >> say '\0' >> say '\1114111' >> say (length "a") >> say (2 ^ 62 :: Integer)
        say (sqrt 2 :: Double) >> say (1 :: Float) >> say Red >> say (Mixed Red Red)
        say (Age 3) >> say () >> say "" >> say not >> say (const True . (++ "a"))
    `);
    expect(output.join(';')).toBe(
      'Bool;Char;Char;Int;Integer;Double;Float;Colour;Colour;Age;();[a];(a -> b);(a -> b)',
    );
  });

  test('goes through superclasses, constructor classes and the methods of the library', async () => {
    const output = await linesOf(`
      largest :: (Foldable t, Ord a, Show a) => t a -> String
      largest xs = show (maximum xs, length xs, minimum xs == maximum xs)
      main = mapM_ putStrLn [largest "abc", largest (Just [2.5]), largest [(1, False), (1, True)]]
    `);
    expect(output).toEqual(["('c',3,False)", '([2.5],1,True)', '((1,True),2,False)']);
  });

  test('follows a type that grows while the program runs', async () => {
    const output = await linesOf(`
      data Perfect a = Zero a | Succ (Perfect (a, a)) deriving Show
      nest :: Show a => Int -> a -> String
      nest 0 x = show x
      nest n x = nest (n - 1) (Just x)
      build :: Int -> a -> Perfect a
      build n x = if n == 0 then Zero x else Succ (build (n - 1) (x, x))
      main = putStrLn (nest 5 'x') >> print (length (filter (== 'T') (show (build 7 True))))
    `);
    expect(output).toEqual(["Just (Just (Just (Just (Just 'x'))))", '128']);
  });

  test('gives each function one body, called or not', () => {
    const program = open(`${SIZES}  main = print (measure True + measure [()])`);
    const labels = ['$dmisEmpty', '$fSizedBool_$csize', '$fSized()_$csize', '$fSized[]_$csize'];
    expect(program.bodies().map(({ label }) => label)).toEqual([...labels, 'measure', 'main']);

    const { executable } = program.build();
    const symbols = executable.symbols.filter(({ name }) => name === 'measure');
    expect(symbols).toHaveLength(1);
    expect(executable.assembly(symbols[0])).toMatch(/jmp +r11 +# method size\n/);
  });

  test('is shown in the listing, with the tables', () => {
    const listing = open(`${SIZES}  main = print (measure [()] + size True)`).emit('lowered');
    expect(listing).toContain('measure :: Object -> Int\nmeasure x = virtual.size x\n');
    expect(listing).toContain('[].class {\n  0: size = $fSized[]_$csize\n}');
    expect(listing).toContain('(measure [()]) ($fSizedBool_$csize True)');
    expect(listing).not.toContain('bool.class');
  });
});

describe('nothing is refused for', () => {
  test.for([
    [
      'a type that is known at the call',
      'main = print (mempty :: String, sum [], minBound :: Bool)',
      '("",0,False)',
    ],
    [
      'derived code',
      "data T a = T a [a] deriving Show\nmain = print (T 1 [], T 'a' [])",
      '(T 1 [],T \'a\' "")',
    ],
    ['an empty string in generic code', 'f x = show x\nmain = putStrLn (f "" ++ f True)', '""True'],
    [
      'lists that all use the default',
      'f xs = show (tail xs)\nmain = putStrLn (f [1] ++ f [True])',
      '[][]',
    ],
    [
      'lists that are never empty',
      'f x = show x\nmain = putStrLn (f "a" ++ f [True])',
      '"a"[True]',
    ],
    [
      'a local function at one type',
      'main = print (go 3) where go n = if n == 0 then 1 else n * go (n - 1)',
      '6',
    ],
    ['code that is never called', 'f x = x + 1\nmain = print True', 'True'],
    [
      'instances of one class that never meet',
      `{-# LANGUAGE FlexibleInstances #-}
class C a where c :: a -> Int
instance C [Bool] where c _ = 1
instance C [Char] where c _ = 2
f x = c x
g x = c x
main = print (f [True], g "")`,
      '(1,2)',
    ],
  ])('%s', async ([, text, line]) => expect(await linesOf(text)).toEqual([line]));

  test('a program that fails anyway', async () => {
    const text = 'f x = show x\nmain = putStrLn "a" >> putStrLn (f (not (head [])))';
    expect(await open(text).build().run()).toMatchObject({ outcome: 'failed', stdout: 'a\n' });
  });
});

describe('refuses', () => {
  test.for([
    ['fromInteger', 'f x = x + 1\nmain = print (f 2)', '1'],
    ['mempty', 'f x = x <> mempty\nmain = print (f "a")', 'mempty'],
    ['return', 'f x = x >> return ()\nmain = f (print ())', 'return'],
    ['minBound', 'f x = x == minBound\nmain = print (f True)', 'minBound'],
    ['fromInteger', 'module Sums where\nf x = x + 1', '1'],
    ['fromInteger', 'main = print (f (1 :: Int), f 1.5) where f x = x + 2', '2'],
  ])('`%s` at a type that is not known', ([method, text, at]) => {
    const message = `under erasure, \`${method}\` has no value to dispatch on`;
    expect(refusalOf(text)).toMatchObject({ message, at });
  });

  test("the library's use of such a method, at the program's call", () => {
    const { at, notes } = refusalOf('f xs = sum (take 2 xs)\nmain = print (f [1])');
    expect([at, notes[0]]).toEqual(['sum', '`sum` calls `fromInteger`']);
  });

  test('two instances for one class', () => {
    const { message } = refusalOf(`
      {-# LANGUAGE FlexibleInstances #-}
      class C a where c :: a -> Int
      instance C [Bool] where c _ = 1
      instance C [Char] where c _ = 2
      f x = c x
      main = print (f [True], f "")
    `);
    expect(message).toBe('under erasure, `c` cannot choose between `C [Bool]` and `C [Char]`');
  });

  test.for([
    ['fails', 'undefined'],
    ['needs itself', 'let x = not x in x'],
    ['never ends', 'null (filter not (repeat True))'],
  ])('a receiver that %s, though the method ignores it', ([, value]) => {
    const refusal = refusalOf(`${SIZES}  main = print (measure () + measure ((${value}) :: Bool))`);
    expect(refusal).toMatchObject({
      message: 'under erasure, `size` has no value to dispatch on',
      at: 'size',
    });
  });

  test('an empty list whose elements would have to say how it is shown', () => {
    const { message, at } = refusalOf('f x = show x\nmain = putStrLn (f [True] ++ f "")');
    expect([message, at]).toEqual([
      'under erasure, `showList` has no value to dispatch on',
      'show',
    ]);
  });

  test('such lists in a run that is too long to try', () => {
    const text = 'f x = show x\nmain = print (sum [1 .. 200000]) >> putStrLn (f [True] ++ f "a")';
    expect(refusalOf(text).message).toContain('`showList` may have no value');
  });
});

describe.for(ENGINES)('a run with %o', (engine) => {
  test.for([
    // `seq` is in tail position of `main`, which is a thunk, so its result is always one cast.
    ['a known instance', 'size True', 0, 1, 0],
    ['a given', 'measure True', 0, 1, 1],
    ['a default, which is generic', 'isEmpty ()', 0, 1, 1],
    // One for the list and one for each element. The list's own recursion is direct, and adds twice.
    ['an instance with a context', 'measure [True, True]', 2, 1, 3],
    ['arithmetic, but no literal', '1 + 2 * 3 :: Int', 2, 1, 0],
    ['a result of generic type', 'not (id True)', 0, 2, 0],
    ['no cast in a tail call', 'let f x = id (not x) in f True', 0, 1, 0],
    ['what is never evaluated', 'Just (measure [True])', 0, 1, 0],
  ] as const)('counts %s', async ([, value, boxes, casts, indirectCalls]) => {
    const build = open(`${SIZES}  main = seq (${value}) (return () :: IO ())`).build();
    const { counts } = await build.run({ ...engine, count: true });
    expect(counts).toEqual({ boxes, casts, indirectCalls, dictionaries: 0 });
  });
});
