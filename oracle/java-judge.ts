/**
 * javac must agree on the key, on every descriptor, cast, box and bridge, and on the call or field
 * that each cast follows. java must print the same, and throw the same class on the same line.
 */
import type { Evidence, FactsOf, Run } from '@/content/evidence';
import type { Generated } from '@/content/generation';
import type { Read } from '@/content/kit/java/reads';
import { thrownBy } from '@/content/kit/java/stack-trace';
import { typeOfDescriptor } from '@/content/kit/java/types';
import { at } from '@/content/kit/lists';
import { askJavac, javacVersion } from './javac';
import type { BytecodeInstruction, JavacVerdict } from './javac-verdict';
import { firstContrast, type Judge, type Submitted, type Verdicts } from './judge';

const READ = /^(invoke(virtual|interface|static|special)|get(field|static))$/;

/** javac's verdict, with the bytecode boiled down to its reads. */
type Verdict =
  | Extract<JavacVerdict, { kind: 'rejected' }>
  | { readonly kind: 'builds'; readonly facts: FactsOf<'java'>; readonly run: Run | null };

export const javaJudge: Judge<'java', Verdict> = {
  version: javacVersion,
  askAbout,
  evidenceOf,
  disagreement,
};

async function askAbout(submitted: readonly Submitted<'java'>[]): Promise<Verdicts<Verdict>> {
  const sources = submitted.map(({ variant }) => variant.source);
  const verdicts = await askJavac(sources);
  return new Map(sources.map((source, index) => [source, boiledDown(at(verdicts, index))]));
}

function boiledDown(verdict: JavacVerdict): Verdict {
  if (verdict.kind === 'rejected') return verdict;
  const reads = Object.values(verdict.code).flatMap(readsIn);
  return { kind: 'builds', facts: { ...verdict.facts, reads }, run: verdict.run };
}

function evidenceOf(
  submitted: Submitted<'java'>,
  verdicts: Verdicts<Verdict>,
): Evidence<'java'> | string {
  const verdict = verdicts.get(submitted.variant.source);
  if (verdict?.kind !== 'builds') {
    return `javac rejects it:\n${verdict?.stderr ?? 'it was not asked'}`;
  }
  return { facts: verdict.facts, run: verdict.run, probes: [] };
}

async function disagreement(
  generated: Generated<'java'>,
  verdicts: Verdicts<Verdict>,
): Promise<string | null> {
  const { variant, analysis } = generated;
  const evidence = evidenceOf(generated, verdicts);
  if (typeof evidence === 'string') return evidence;
  const { facts, run } = evidence;
  const ourRun = await generated.run();
  return firstContrast('javac', [
    ['the key', variant.answer, generated.answerFrom(evidence)],
    ['the methods', analysis.facts.methods, facts.methods],
    ['the bridges', asSet(analysis.facts.bridges), asSet(facts.bridges)],
    ['where the casts are', castsAmong(generated.facts.reads), castsAmong(facts.reads)],
    ['the run', outcomeOf(ourRun), run && outcomeOf(run)],
  ]);
}

/** Each call and field read of a method, with the `checkcast`s that come straight after it. */
function readsIn(code: readonly BytecodeInstruction[]): Read[] {
  const reads: Read[] = [];
  let casts: string[] = [];
  for (const { line, opcode, operand } of code) {
    if (opcode === 'checkcast') {
      casts.push(sourceNameOf(operand ?? ''));
      continue;
    }
    casts = [];
    if (READ.test(opcode)) reads.push({ line, member: memberOf(operand ?? ''), casts });
  }
  return reads;
}

/** `get`, from `java/util/List.get:(I)Ljava/lang/Object;`. */
function memberOf(operand: string): string {
  return at(at(operand.split(':'), 0).split('.'), -1);
}

/** `String[]`, from `"[Ljava/lang/String;"`. */
function sourceNameOf(operand: string): string {
  const name = operand.replaceAll('"', '');
  return typeOfDescriptor(name.startsWith('[') ? name : `L${name};`);
}

function castsAmong(reads: readonly Read[]): string[] {
  return reads
    .filter(({ casts }) => casts.length > 0)
    .map(({ line, member, casts }) => `line ${line}, ${member}: ${casts.join(', ')}`)
    .sort();
}

/** The order of a class file's bridges means nothing. */
function asSet<T extends { method: string; descriptor: string }>(bridges: readonly T[]): T[] {
  const nameOf = ({ method, descriptor }: T): string => method + descriptor;
  return bridges.toSorted((left, right) => nameOf(left).localeCompare(nameOf(right)));
}

function outcomeOf(run: Run): unknown {
  const thrown = thrownBy(run);
  return { stdout: run.stdout, exception: thrown?.exception, line: thrown?.line };
}
