import { expect, test } from 'vitest';
import { askGhc, compileAndRunAlone, ghcVersion } from '../ghc';

const module = (...lines: string[]) => ['module M where', ...lines].join('\n');
const passing = (dictionaries: Record<string, string[]>) => ({ facts: { dictionaries } });
const call = (callee: string, ...passed: string[]) => ({ callee, arguments: passed });
const stopsAfter = (rest: string) => [
  `import System.IO\nmain = putStrLn "before" >> hFlush stdout >> ${rest}`,
  { run: { stdout: 'before\n', succeeded: false } },
];

const PRINTS = 'import Data.List\nmain = print (sort [2.5, 1]) >> putStrLn "λ"';

const CASES = Object.entries({
  'parameters and calls, in order': [
    module('f :: (Show b, Ord a) => a -> b -> Bool', 'f x y = [x] == [x] && null (show y)'),
    {
      run: null,
      bindings: {
        f: {
          parameters: ['$dShow', '$dOrd'],
          calls: [
            call('==', '$fEq[] ($p1Ord $dOrd)'),
            call('null', '$fFoldable[]'),
            call('show', '$dShow'),
          ],
        },
      },
    },
  ],
  "a local function's parameters, numbered with those of its binding": [
    module('f :: Show a => a -> String', "f x = g x ++ g 'c' where g y = show y"),
    passing({ f: ['$dShow_1', '$dShow_2', '$fShowChar'] }),
  ],
  'mutual recursion without signatures': [
    module('x <+> y = show x ++ to_list x y', 'to_list x y = if y == y then x <+> y else ""'),
    {
      ...passing({ '(<+>)': ['$dShow'], to_list: ['$dEq'] }),
      bindings: { to_list: { parameters: ['$dShow', '$dEq'] } },
    },
  ],
  'monomorphic recursion': [
    module('evens = 0 : map succ odds', 'odds = map (+ 1) evens'),
    passing({ evens: ['$fEnumInteger'], odds: ['$fNumInteger'] }),
  ],
  'pattern bindings': [
    module("(z, a) = (show 'c', show ())", '(same, [text]) = (id, [show True])'),
    passing({ z: ['$fShow()', '$fShowChar'], a: [], same: ['$fShowBool'], text: [] }),
  ],
  'text and operators that look like Core': [
    module('import Data.List', `f s = case s \\\\ "\\\\ $dEq_a1 = }" of { [] -> '"'; _ -> ';' }`),
    passing({ f: ['$fEqChar'] }),
  ],
  'text that Core prints on several lines': [
    module('f = (show "a\\n\\"b\\n\\nc", show (), "d")'),
    passing({ f: ['$fShow()', '$fShow[] $fShowChar'] }),
  ],
  'defaults and the methods of instances': [
    module(
      'class Size a where { size, twice :: a -> Int; twice x = size x }',
      'instance Size a => Size [a] where size = size . head',
    ),
    {
      ...passing({}),
      methods: {
        $dmtwice: { parameters: ['$dSize'], calls: [call('size', '$dSize')] },
        '$fSize[] size': { parameters: ['$dSize'], calls: [call('size', '$dSize')] },
      },
    },
  ],
  'an error, on its own line': [
    module('', 'f = not 1'),
    { kind: 'rejected', stderr: expect.stringMatching(/^\s*Main.hs:3:9: error/) },
  ],
  'an error of syntax': [module('f = ('), { kind: 'rejected' }],
  'an unknown import': [module('import Nowhere'), { kind: 'rejected' }],
  'an unknown extension': ['{-# LANGUAGE Nothing #-}\nmain = return ()', { kind: 'rejected' }],
  'an orphan instance': [
    'instance Show (a -> b) where show _ = "f"\nmain = print not',
    { run: { stdout: 'f\n', succeeded: true } },
  ],
  "no trace of the previous program's instance": ['main = print not', { kind: 'rejected' }],
  'a call of error': stopsAfter('error "boom"'),
  'a thunk that needs itself': stopsAfter('let n = n + 1 in print n'),
  'a loop that never allocates': stopsAfter('print (length (repeat ()))'),
  'what a program prints': [PRINTS, { run: { stdout: '[1.0,2.5]\nλ\n', succeeded: true } }],
  'a main in another module': [module('main = print 1'), { run: { stdout: '1\n' } }],
}) as [string, [string, object]][];

const verdicts = await askGhc(CASES.map(([, [source]]) => source));

test.each(CASES.map(([name, [, expected]], index) => ({ name, expected, index })))(
  'one batch gives $name',
  ({ expected, index }) => {
    expect(verdicts[index]).toMatchObject(expected);
    if ('facts' in expected) expect(verdicts[index]).toHaveProperty('facts', expected.facts);
  },
);

test('a linked executable prints what the bytecode does', async () => {
  expect(await compileAndRunAlone(PRINTS)).toBe('[1.0,2.5]\nλ\n');
});

test('the version is the one whose names and choices we follow', async () => {
  expect(await ghcVersion()).toBe('ghc 9.0.2');
});
