import { expect, test } from 'vitest';
import { file, inProcess, specimen } from './specimen';

// The dictionaries and the output below are those of GHC 9.0.2.
const LABEL = file(
  'Main.hs',
  `class Show a => Label a where
  label :: a -> String
  label x = show x

instance Label Bool
instance Label a => Label [a] where
  label xs = unwords (map label xs)

twice :: Label a => a -> String
twice x = label [x, x]

main :: IO ()
main = putStrLn (twice True)
`,
);

test('analyze gives each class, instance and binding, with what its calls are passed', async () => {
  const stdout = `class Label
  $p1Label selects Show
  default label
    takes $dLabel :: Label a
    line 3: show is passed $p1Label $dLabel :: Show a
$fLabelBool :: Label Bool
$fLabel[] :: Label a -> Label [a]
  label
    takes $dLabel :: Label a
    line 7: label is passed $dLabel :: Label a
twice :: Label a => a -> String
  takes $dLabel :: Label a
  line 10: label is passed $fLabel[] $dLabel :: Label [a]
main :: IO ()
  line 13: twice is passed $fLabelBool :: Label Bool
`;
  expect(await inProcess(['analyze', LABEL])).toEqual({ status: 0, stdout, stderr: '' });
});

test('analyze --json gives the facts alone', async () => {
  expect(JSON.parse((await inProcess(['analyze', LABEL, '--json'])).stdout)).toEqual({
    dictionaries: { main: ['$fLabelBool'], twice: ['$fLabel[] $dLabel'] },
  });
});

test('run --count reports dictionaries and indirect calls, and no casts', async () => {
  // One list dictionary; `label` once on the list, and `label` and `show` on each element.
  expect(
    await inProcess(['run', LABEL, '--strategy', 'dictionary', '--count', '--interpret']),
  ).toEqual({
    status: 0,
    stdout: 'True True\n',
    stderr: 'dictionaries built: 1\nindirect calls: 5\n',
  });
});

test('a strategy that cannot express the program says why, with status 3', () => {
  const source = file(
    'Least.hs',
    'least :: Bounded a => a\nleast = minBound\nmain = print (least :: Bool)',
  );
  expect(specimen(['run', source, '--strategy', 'erasure'])).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('no value to dispatch on'),
  });
});
