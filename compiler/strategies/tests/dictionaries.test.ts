/** What GHC cannot judge: which code is linked, how it reads, and what a run counts. */
import { describe, expect, test } from 'vitest';
import { compiler, ENGINES } from '../../tests/compiler';
import { build, haskell, namesIn } from './haskell';

const SIZES = `
  class Sized a where
    size :: a -> Int
    isEmpty :: a -> Bool
    isEmpty x = case size x of { 0 -> True; _ -> False }
  class Sized a => Named a where
    name :: a -> String
  data Rose a = Rose a [Rose a]
  instance Sized Bool where
    size _ = 1
  instance Named Bool where
    name _ = "truth"
  instance Sized a => Sized [a] where
    size [] = 0
    size (x : xs) = case size x of 1 -> size xs
                                   n -> seq (size xs) n
  instance Named a => Named [a] where
    name _ = "list"
  instance Sized a => Sized (Rose a) where
    size (Rose _ children) = seq (size children) 1
  wrapped :: Named a => a -> Int
  wrapped x = size [x]
  nest :: Sized a => [()] -> a -> Int
  nest [] x = size x
  nest (_ : more) x = nest more [x]
`;

const evaluating = (value: string) => `${SIZES}  main = seq (${value}) (putStr "")`;

describe('linking', () => {
  test('gives each function, default and instance one body, called or not', () => {
    const names = namesIn(evaluating('wrapped True `seq` wrapped [True]'), 'program');
    expect(names.filter((name) => !/\.(thunk\d+|lambda\d+|delayed)$| /.test(name)).sort()).toEqual([
      '$dmisEmpty',
      '$fNamedBool_$cname',
      '$fNamed[]',
      '$fNamed[]_$cname',
      '$fSizedBool_$csize',
      '$fSizedRose',
      '$fSizedRose_$csize',
      '$fSized[]',
      '$fSized[]_$csize',
      'main',
      'nest',
      'wrapped',
    ]);
  });

  test("takes a library's method only once it is called and its dictionary is used", () => {
    const hasSignum = (text: string) => namesIn(text, 'prelude').includes('$fNumInt_$csignum');
    expect(hasSignum('main = seq (1 + 2 :: Int) (putStr "")')).toBe(false);
    expect(hasSignum('main = seq (signum 2 :: Double) (putStr "")')).toBe(false);
    expect(hasSignum('main = seq (signum 2 :: Int) (putStr "")')).toBe(true);
  });

  test('calls a method through its dictionary, even at a known instance', () => {
    const { executable } = build(`${SIZES}  known = size True\n  main = putStr ""`);
    const assembly = executable.assembly(executable.symbols.find(({ name }) => name === 'known'));
    expect(assembly).toMatch(/# \$fSizedBool\n/);
    expect(assembly).toMatch(/(call|jmp) +r11 +# method size\n/);
    expect(assembly).not.toContain('$csize');
  });
});

describe.for(ENGINES)('a run with %o', (engine) => {
  const count = async (value: string) => {
    const { outcome, counts } = await build(evaluating(value)).run({ ...engine, count: true });
    expect(outcome).toBe('finished');
    return [counts.dictionaries, counts.indirectCalls];
  };

  test.for([
    ['an instance without a context', 'size True', 0, 1],
    ['a default, which calls the instance', 'isEmpty True', 0, 2],
    ['a method that calls its own instance', 'size [True, True, True]', 1, 7],
    ['a closed dictionary in two places', 'size [True] `seq` size [False]', 1, 6],
    ["a function's dictionary, in each call", 'wrapped True `seq` wrapped False', 2, 6],
    ['a superclass that is not needed', 'name [True]', 1, 1],
    ['a superclass that is needed', 'wrapped [True]', 3, 5],
    ['polymorphic recursion', 'nest [(), (), ()] True', 3, 7],
    ['a recursive type', 'size (Rose True [Rose True [Rose True []]])', 2, 8],
    ["the library's own work", 'length (show [Just True])', 2, 2],
    ['what is never evaluated', 'Just (size [True])', 0, 0],
  ] as const)('counts %s', async ([, value, dictionaries, indirectCalls]) => {
    expect(await count(value)).toEqual([dictionaries, indirectCalls]);
  });

  test('builds a dictionary once for all the calls of a lambda', async () => {
    const text = `${SIZES}
  each :: Sized a => [[a]] -> [Int]
  each = map size
  main = print (each [[True], [], [False]])`;
    // The other one is for `print`.
    expect((await build(text).run({ ...engine, count: true })).counts.dictionaries).toBe(2);
  });

  test("keeps the program's instance apart from the library's of the same name", async () => {
    const { stdout } = await build(`
      import Prelude hiding (Maybe (..))
      import qualified Prelude
      data Maybe a = Some a deriving Show
      main = print (Some True) >> print (Prelude.Just True)
    `).run(engine);
    expect(stdout).toBe('Some True\nJust True\n');
  });
});

describe('the listing', () => {
  const lowered = (text: string) => compiler.emit(haskell(text), 'lowered');
  const listing = lowered(evaluating('size [True]'));

  test.for([
    ['a class', 'record Named a {\n  $p1Named :: {Sized a},\n  name :: a -> [Char]\n}'],
    [
      'a static instance',
      '$fSizedBool = Sized {\n  size = $fSizedBool_$csize,\n  isEmpty = $dmisEmpty\n}',
    ],
    ['a builder', '$fNamed[] {$dNamed} = Named {\n  $p1Named = {$fSized[] ($p1Named $dNamed)},'],
    ['a signature', 'wrapped :: {Named a} -> a -> Int\nwrapped {$dNamed} x =\n'],
    ['a call of a method', '  {$fSized[] ($p1Named $dNamed)}.size [x]\n'],
    ['a dictionary as an argument', 'nest {$fSized[] $dSized} more [x]'],
    ['a local thunk', '-- {$fSized[] $dSized} is built at most once per call'],
    ['a kept thunk', '-- {$fSized[] ($fSizedRose $dSized)} is built at most once per dictionary'],
    ['a global thunk', '-- {$fSized[] $fSizedBool} is built at most once per run'],
  ])('shows %s', ([, text]) => expect(listing).toContain(text));

  test('numbers the parameters of a class that repeats, in local functions too', () => {
    const text = lowered(`
      module Pairs where
      both :: (Eq a, Show b) => a -> b -> Bool
      both x _ = same x
        where same :: Eq c => c -> Bool
              same y = y == y
    `);
    expect(text).toContain('both {$dEq_1} {$dShow} x _ =');
    expect(text).toContain('let same {$dEq_2} y = {$dEq_2}.(==) y y in\n  same {$dEq_1} x');
  });

  test('has classes and instances in Core too', () => {
    const core = compiler.emit(haskell(evaluating('()')), 'core');
    expect(core).toContain('class Named<a> {\n  super0 = a: Sized;');
    expect(core).toContain(
      'instance<a>[$0 = a: Named] []<a>: Named {\n  super0 = {[]<a>: Sized}($0.super0);',
    );
  });
});
