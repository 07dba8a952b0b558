import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inTemporaryFolder, outputOf } from '../../../oracle/tools';
import { compiler } from '../compiler';
import { haskell } from './cases';

const SIGNED = `module M where
type Table k = [(k, String)]
spelt :: [Char] -> (String)
spelt = id
named :: (Show a) => a -- ^ what
      -> Maybe String
named = Just . show
find :: (Eq k, Show k) => (k -> String) -> Maybe (Table k) -> ()
find _ _ = ()
`;

test('a signature keeps its synonyms, as in GHC', async () => {
  const theirs = await inTemporaryFolder(async (folder) => {
    await writeFile(join(folder, 'M.hs'), SIGNED);
    const questions = ['spelt', 'named', 'find'].flatMap((name) => ['-e', `:type +v ${name}`]);
    return outputOf('ghc', ['-ignore-dot-ghci', '-dppr-cols=1000', ...questions, 'M.hs'], {
      folder,
    });
  });
  const { bindings } = compiler.analyze(haskell(SIGNED));
  expect(bindings.map(({ name, type }) => `${name} :: ${type}\n`).join('')).toBe(theirs);
});
