/** The outputs are those of rustc, javac and the JVM, GHC, and the CLR. */
import { loadCompiler, STRATEGIES } from '@specimen/compiler';
import { expect, test } from 'vitest';
import { CSHARP_EXAMPLES, STARTERS } from '../examples';
import { sourceOf } from '../languages';
import { languageSchema } from '../presentation';

const compiler = await loadCompiler();

const STARTERS_PRINT = {
  rust: '1008 299 124.875\nmoss\n',
  java: '1008 124.875\nmoss\n',
  haskell: "1008\n's'\nmoss\n",
  csharp: '1008 124.875\nmoss\n',
};

test.each(languageSchema.options)('every strategy runs the starter in %s', async (language) => {
  for (const strategy of STRATEGIES) {
    const { stdout } = await compiler.build(sourceOf(language, STARTERS[language]), strategy).run();
    expect(stdout, strategy).toBe(STARTERS_PRINT[language]);
  }
});

test('the other examples in C# run', async () => {
  const runs = CSHARP_EXAMPLES.map(({ source }) =>
    compiler.build(sourceOf('csharp', source)).run(),
  );
  expect((await Promise.all(runs)).map(({ stdout }) => stdout)).toEqual([
    '656700\n',
    'Fern starts as null\nMoss starts as null\nInt32 starts as 0\nBoolean starts as False\n',
    '3\n',
  ]);
});
