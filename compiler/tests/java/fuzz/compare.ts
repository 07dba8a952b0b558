import { Diagnostic, type Compiler } from '@specimen/compiler';
import { askJavac } from '../../../../oracle/javac';
import type { JavacVerdict } from '../../../../oracle/javac-verdict';
import { java } from '../cases';
import { factLines, ourRunLines, runLines } from '../verdicts';

export interface Disagreement {
  readonly source: string;
  readonly javac: string;
  readonly ours: string;
}

const JAVAC_CRASHED = /^(An exception has occurred in the compiler|javac crashed)/m;
const IDENTITY_HASH = /@[\da-f]{5,8}/g;
const RAN_AWAY = /^stopped after|StackOverflowError|OutOfMemoryError/m;

/** What each side has that the other lacks; or all of both, if only the order differs. */
function difference(source: string, javac: string[], ours: string[]): Disagreement | null {
  if (javac.join('\n') === ours.join('\n')) return null;
  const only = (lines: string[], others: string[]) =>
    lines.filter((line) => !others.includes(line)).join('\n');
  return only(javac, ours) || only(ours, javac)
    ? { source, javac: only(javac, ours), ours: only(ours, javac) }
    : { source, javac: javac.join('\n'), ours: ours.join('\n') };
}

function lines({ outcome, stdout, stderr }: ReturnType<typeof runLines>) {
  return [
    outcome,
    ...[...stdout, ...stderr].map((line, index) => `${index}: ${line.replace(IDENTITY_HASH, '@')}`),
  ];
}

/** Refusing a program is no disagreement, if `mayRefuse`. */
async function compare(
  compiler: Compiler,
  source: string,
  verdict: JavacVerdict,
  options: Options,
) {
  const javac = verdict.kind === 'rejected' ? verdict.stderr : 'accepted';
  if (JAVAC_CRASHED.test(javac)) return null;
  try {
    const facts = factLines(compiler.analyze(java(source)).facts);
    if (verdict.kind === 'rejected') return { source, javac, ours: 'accepted' };
    const inFacts = difference(source, factLines(verdict.facts), facts);
    if (inFacts || !verdict.run || RAN_AWAY.test(verdict.run.stderr)) return inFacts;
    const run = await compiler.build(java(source)).run();
    if (run.outcome.endsWith('-limit') && options.mayRefuse) return null;
    return difference(source, lines(runLines(verdict.run)), lines(ourRunLines(run)));
  } catch (error) {
    if (!(error instanceof Diagnostic)) return { source, javac, ours: `crashed: ${error.stack}` };
    const agrees = error.kind === 'invalid' ? verdict.kind === 'rejected' : options.mayRefuse;
    return agrees ? null : { source, javac, ours: error.render() };
  }
}

interface Options {
  readonly mayRefuse: boolean;
}

/** Compares acceptance, facts and runs, and counts the programs that javac accepts. */
export async function comparePrograms(compiler: Compiler, sources: string[], options: Options) {
  const verdicts = await askJavac(sources);
  const disagreements: Disagreement[] = [];
  for (const [index, source] of sources.entries()) {
    const disagreement = await compare(compiler, source, verdicts[index], options);
    if (disagreement) disagreements.push(disagreement);
  }
  return { disagreements, accepted: verdicts.filter(({ kind }) => kind === 'builds').length };
}
