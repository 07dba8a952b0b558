/** Haskell under `mono`, `clr` and `size`. Bodies and counts are worked out by hand. */
import { describe, expect, test } from 'vitest';
import { textOf } from '../../diagnostics/source';
import { compiler, diagnosticOf, ENGINES } from '../../tests/compiler';
import { haskell } from './haskell';

const STRATEGIES = ['mono', 'clr', 'size'] as const;
const SHARING = ['clr', 'size'] as const;

const open = (text: string, strategy) => compiler.open(haskell(text), strategy);

async function outputOf(text: string, strategy) {
  const { outcome, stdout, stderr } = await open(text, strategy).build().run();
  expect({ outcome, stderr }).toEqual({ outcome: 'finished', stderr: '' });
  return stdout.trimEnd();
}

const WEIGHTS = `
  class Heavy a where
    weight :: a -> Int
    weight _ = 1
  data Stone = Stone
  instance Heavy Int
  instance Heavy Double
  instance Heavy Char
  instance Heavy Stone where weight _ = 5
  instance Heavy [a]
  twice :: Heavy a => a -> Int
  twice x = weight x + weight x
  unused :: Int
  unused = twice 'u'
  main = print (twice (1 :: Int) + twice (0.5 :: Double) + twice 'c' + twice Stone + twice "s")
`;

describe('bodies', () => {
  const bodiesOf = (strategy, name: string) =>
    open(WEIGHTS, strategy)
      .bodies()
      .filter((body) => body.function === name)
      .map((body) => [body.arguments, body.instantiations.length])
      .sort();

  test.for([
    ['mono', { Char: 1, Double: 1, Int: 1, Stone: 1, '[Char]': 1 }],
    ['clr', { Char: 1, Double: 1, Int: 1, __Canon: 2 }],
    ['size', { '4 bytes': 1, '8 bytes': 4 }],
  ] as const)('under %s', ([strategy, expected]) => {
    expect(bodiesOf(strategy, 'twice')).toEqual(Object.entries(expected));
    expect(bodiesOf(strategy, 'unused')).toEqual([]);
  });

  test("have a default at each type that keeps it, and no thunk's code", () => {
    expect(bodiesOf('mono', '$dmweight').map(([type]) => type)).toEqual([
      'Char',
      'Double',
      'Int',
      '[Char]',
    ]);
    const functions = new Set(
      open(WEIGHTS, 'mono')
        .bodies()
        .map((body) => body.function),
    );
    expect([...functions].sort()).toEqual(['$dmweight', '$fHeavyStone_$cweight', 'main', 'twice']);
  });

  test('under dictionary passing include methods and defaults', () => {
    const labels = open(WEIGHTS, 'dictionary')
      .bodies()
      .map(({ label }) => label);
    expect(labels).toEqual(['$dmweight', '$fHeavyStone_$cweight', 'twice', 'unused', 'main']);
  });

  test('of a library are those that its functions of one type need', () => {
    const text = 'module Pairs where\npair x = (x, x)\nlone x = [x]\nboth = pair True';
    const labels = open(text, 'mono')
      .bodies()
      .map(({ label }) => label);
    expect(labels.sort()).toEqual(['both', 'pair @Bool']);
  });

  test('are listed with their calls as they are made', () => {
    expect(open(WEIGHTS, 'mono').emit('lowered')).toContain(
      'twice @Stone x = $fNumInt_$c+ ($fHeavyStone_$cweight x) ($fHeavyStone_$cweight x)'.replace(
        '= ',
        '=\n  ',
      ),
    );
    const shared = open(WEIGHTS, 'clr').emit('lowered');
    expect(shared).toContain('-- the body of twice @Stone\n');
    expect(shared).toContain(
      'twice @__Canon x = $fNumInt_$c+ (dict[weight @a] x) (dict[weight @a] x)',
    );
  });

  test('are joined in the graph by the calls that the source writes', () => {
    const { nodes, edges } = compiler.lab(haskell(WEIGHTS)).graph();
    const from = nodes.findIndex(({ label }) => label === 'twice @Stone');
    const calls = edges.filter((edge) => edge.from === from);
    const call = { text: 'weight', callee: 'weight @a', indirect: false };
    expect(calls).toMatchObject([call, call]);
  });
});

describe.for(ENGINES)('a run with %o', (engine) => {
  // Each of the five calls of `twice` calls a method twice: through a dictionary, if its body is shared.
  test.for([
    ['mono', 0],
    ['clr', 2 * 2],
    ['size', 5 * 2],
  ] as const)('counts under %s', async ([strategy, indirectCalls]) => {
    const { stdout, counts } = await open(WEIGHTS, strategy)
      .build()
      .run({ ...engine, count: true });
    expect(stdout).toBe('18\n');
    expect(counts).toEqual({ boxes: 0, casts: 0, dictionaries: 0, indirectCalls });
  });
});

describe('recursion at a growing type', () => {
  const NEST = `
    nest :: Show a => Int -> a -> String
    nest 0 x = show x
    nest n x = "<" ++ nest (n - 1) [x]
    main = putStrLn (nest 6 True)
  `;

  test('is refused under mono, with its cycle', () => {
    const { kind, span, notes } = diagnosticOf(() => open(NEST, 'mono').build());
    expect([kind, textOf(span)]).toEqual(['inexpressible', 'nest']);
    expect(notes.map(({ message }) => message)).toEqual([
      expect.stringMatching(/needs `nest @\[a\]`, at a larger type each time round$/),
      'the instances begin main → nest @Bool → nest @[Bool] → nest @[[Bool]] → nest @[[[Bool]]] → …',
    ]);
  });

  test.for(SHARING)('runs under %s', async (strategy) => {
    expect(await outputOf(NEST, strategy)).toBe('<<<<<<[[[[[[True]]]]]]');
  });

  test.for(SHARING)('goes to any depth under %s if it has no constraint', async (strategy) => {
    const text = `
      data Nested a = Flat a | Nest (Nested [a])
      build :: Int -> a -> Nested a
      build n x = if n == 0 then Flat x else Nest (build (n - 1) [x])
      depth :: Nested a -> Int
      depth (Flat _) = 0
      depth (Nest inner) = 1 + depth inner
      main = print (depth (build 30000 'x'))
    `;
    expect(await outputOf(text, strategy)).toBe('30000');
  });
});

describe.for([...STRATEGIES, 'erasure'])('under %s', (strategy) => {
  // Unless each list is shared, its 80th element takes 2⁸⁰ steps.
  test('values are shared, one for each type', async () => {
    const text = `
      class Start a where
        series :: [a]
      instance Start Int where
        series = 0 : 1 : zipWith (+) series (tail series)
      instance Start Bool where
        series = True : True : zipWith (/=) series (tail series :: [Bool])
      main = print (series !! 80 :: Int, series !! 80 :: Bool, length (nested !! 80))
        where nested :: [[a]]
              nested = [] : [] : zipWith (\\x y -> seq x y) nested (tail nested)
    `;
    expect(await outputOf(text, strategy)).toBe('(23416728348467685,False,0)');
  });

  test("the library uses each program's own instance at the library's types", async () => {
    for (const name of ['one', 'two']) {
      const text = `instance Show (a -> b) where show _ = "${name}"\nmain = print [not]`;
      expect(await outputOf(text, strategy)).toBe(`[${name}]`);
    }
  });

  test('an instance may be for any type, or any applied one, and a type may stay ambiguous', async () => {
    const text = `
      {-# LANGUAGE FlexibleInstances, FlexibleContexts #-}
      class Applied a where applied :: a -> Char
      instance Applied (f a) where applied _ = 'f'
      class Anything a where anything :: a -> Char
      instance Anything a where anything _ = 'a'
      both :: (Applied a, Anything a) => a -> String
      both x = [applied x, anything x]
      main = putStrLn (both Nothing ++ both not ++ both (Left ()) ++ show (length []))
    `;
    expect(await outputOf(text, strategy)).toBe('fafafa0');
  });
});

test.for(STRATEGIES)(
  'each instantiation of a value has its own thunk under %s',
  async (strategy) => {
    const text = `
    class Unit a where unit :: a
    instance Unit Bool where unit = True
    instance Unit Char where unit = 'u'
    instance Unit a => Unit [a] where unit = [unit]
    units :: Unit a => [a]
    units = unit : units
    two :: Unit a => () -> [a]
    two () = take 2 units
    main = print (two () :: [[Bool]], two () :: [String])
  `;
    expect(await outputOf(text, strategy)).toBe('([[True],[True]],["u","u"])');
  },
);
