import { loadCompiler } from '@specimen/compiler';
import { expect, test } from 'vitest';
import { questionsIn } from '@/content/pasting';
import { HASKELL, JAVA, RUNAWAY, RUST } from '@/content/tests/own-programs';
import { programsIn } from '@/content/tests/programs';
import { verifyPasted } from '../verify-pasted';

const SAMPLE = 2;
const OWN = { rust: [RUST, RUNAWAY], java: [JAVA], haskell: [HASKELL] };
const compiler = await loadCompiler();

test.each(['rust', 'java', 'haskell', 'csharp'] as const)(
  'the real compiler gives the keys of pasted %s programs',
  async (language) => {
    const offerings = [];
    const own = (OWN[language] ?? []).map((text) => ({ name: 'own-programs.ts', text }));
    for (const { name, text } of [...own, ...programsIn(language, SAMPLE)]) {
      const offering = await questionsIn(compiler, text, language);
      if ('outcomes' in offering) offerings.push({ ...offering, name });
    }
    const results = await verifyPasted(language, offerings);
    const disagreements = results.flatMap((keys, index) => {
      const { name } = offerings[index];
      if (typeof keys === 'string') return `${name}: ${keys}`;
      return keys
        .filter(({ variant, theirs }) => theirs !== variant.answer)
        .map(({ variant: { type, about, answer }, theirs }) => ({
          name,
          type,
          about,
          answer,
          theirs,
        }));
    });
    expect(disagreements).toEqual([]);
    expect(results.flat().length).toBeGreaterThan(offerings.length);
  },
);
