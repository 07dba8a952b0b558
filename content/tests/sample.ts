import { loadCompiler } from '@specimen/compiler';
import { generate } from '../generation';
import { LEVELS } from '../kit/levels';

const compiler = await loadCompiler();

/** The first few seeds of each level. */
export async function sample(type, seeds: number) {
  const generated = [];
  for (const level of LEVELS) {
    for (let seed = 0; seed < seeds; seed++) {
      generated.push(await generate(type, compiler, seed, level));
    }
  }
  return generated;
}
