import { expect, test } from 'vitest';
import { compiler, ENGINES } from '../compiler';
import { haskell } from './cases';

const SIZE = `
class Size a where size :: a -> Bool
instance Size () where size _ = True
instance Size a => Size [a] where size (x : _) = size x
nest, same :: Size a => String -> a -> Bool
nest [] x = size x
nest (_ : rest) x = nest rest [x]
same [] x = size x
same (_ : rest) x = same rest x
yes True = putStrLn "yes"`;

test.each([
  ['an instance without a context is not built', 'size ()', 0, 1],
  ['each layer is built, and calls the next', 'size [[()]]', 2, 3],
  ['a dictionary that is passed on is not built again', 'same "12345" [()]', 1, 2],
  ['polymorphic recursion builds one at each step', 'nest "12345" ()', 5, 6],
  ['what is never evaluated counts for nothing', 'const True (nest "12345" ())', 0, 0],
  ['a shared result counts once', 'let r = nest "12" () in r && r', 2, 3],
])('%s', async (_, test, dictionaries, indirectCalls) => {
  const build = compiler.build(haskell(`${SIZE}\nmain = yes (${test})`));
  for (const engine of ENGINES) {
    const run = await build.run({ ...engine, count: true });
    expect(run).toMatchObject({ stdout: 'yes\n', counts: { dictionaries, indirectCalls } });
  }
});
