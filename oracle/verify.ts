/**
 * Checks generated variants against the real compiler of their language. The key is solved again
 * from that compiler's evidence, by the same `solve`. The rest of the evidence must agree too,
 * whether or not the key needs it.
 */
import { randomInt } from 'node:crypto';
import type { Compiler } from '@specimen/compiler';
import { generate, type Generated } from '@/content/generation';
import { LEVELS } from '@/content/kit/levels';
import { at } from '@/content/kit/lists';
import { MAX_SEED } from '@/content/limits';
import type { Language, Level } from '@/content/presentation';
import { questionType } from '@/content/registry';
import { csharpJudge } from './csharp-judge';
import { haskellJudge } from './haskell-judge';
import { javaJudge } from './java-judge';
import type { Judge } from './judge';
import { rustJudge } from './rust-judge';

export interface Draw {
  readonly type: string;
  readonly seed: number;
  readonly level: Level;
}

export interface Failure extends Draw {
  readonly problem: string;
}

const JUDGES: { readonly [L in Language]: Judge<L, unknown> } = {
  rust: rustJudge,
  java: javaJudge,
  haskell: haskellJudge,
  csharp: csharpJudge,
};

export function judgeFor(language: Language): Judge<Language, unknown> {
  return JUDGES[language];
}

export function judgeOf(typeId: string): Judge<Language, unknown> {
  return judgeFor(questionType(typeId).language);
}

/** Random seeds, with the levels in turn. */
export function freshDraws(type: string, count: number): Draw[] {
  return Array.from({ length: count }, (_, index) => ({
    type,
    seed: randomInt(MAX_SEED - 1),
    level: at(LEVELS, index % LEVELS.length),
  }));
}

/** Starting a real compiler costs more than using it, so each is asked once about all of its draws. */
export async function verify(compiler: Compiler, draws: readonly Draw[]): Promise<Failure[]> {
  const failures: Failure[] = [];
  for (const judge of new Set(draws.map(({ type }) => judgeOf(type)))) {
    const own = draws.filter(({ type }) => judgeOf(type) === judge);
    failures.push(...(await verifyBy(judge, compiler, own)));
  }
  return failures;
}

async function verifyBy(
  judge: Judge<Language, unknown>,
  compiler: Compiler,
  draws: readonly Draw[],
): Promise<Failure[]> {
  const failures: Failure[] = [];
  const generated: Generated<Language>[] = [];
  for (const draw of draws) {
    try {
      generated.push(await generate(questionType(draw.type), compiler, draw.seed, draw.level));
    } catch (error) {
      failures.push({ ...draw, problem: `it could not be generated: ${String(error)}` });
    }
  }
  const verdicts = await judge.askAbout(generated);
  for (const one of generated) {
    const { type, seed, level } = one.variant;
    const problem = await judge
      .disagreement(one, verdicts)
      .catch((error: unknown) => `our compiler failed on it: ${String(error)}`);
    if (problem) failures.push({ type, seed, level, problem });
  }
  return failures;
}
