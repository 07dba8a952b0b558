/**
 * A probe is one line of classes that may or may not compile. javac takes a hundred in about the
 * time that it takes one, so they go to it on sheets: the lines that it blames are struck off, until
 * the rest compile. We compile each probe alone. Where the two seem to differ, javac is asked again
 * about that probe alone, and only that answer counts.
 */
import { Diagnostic, type Compiler } from '@specimen/compiler';
import { askJavac } from '../../../../oracle/javac';
import type { JavacVerdict } from '../../../../oracle/javac-verdict';
import { java } from '../cases';
import { factLines } from '../verdicts';
import { comparePrograms } from './compare';
import { Dice } from '../../dice';

export interface Fuzzer {
  /** Declarations that all its probes use. */
  readonly preamble: string;
  /** The name of each class ends with `#`. If there is a `static void run()`, it is in `Probe#`. */
  probe(dice: Dice): string;
}

interface Probe {
  readonly preamble: string;
  readonly suffix: string;
  readonly line: string;
}

/** `null` is a rejection. */
type Answer = { facts: string[]; stdout: string } | null;

const SHEET_SIZE = 80;

const runs = ({ line }: Probe) => line.includes('static void run()');
const call = (probe: Probe) => (runs(probe) ? `Probe${probe.suffix}.run();` : '');
const main = (body: string) => `class Main { public static void main(String[] args) { ${body} } }`;

function alone(probe: Probe) {
  return [probe.preamble, probe.line, runs(probe) ? main(call(probe)) : ''].join('\n');
}

/** The `catch` is for javac's eyes only. */
function sheetText(sheet: Probe[]) {
  const calls = sheet.map(
    (probe) => `try { ${call(probe)} } catch (Throwable e) { } System.out.print('\\f');`,
  );
  return [sheet[0].preamble, ...sheet.map(({ line }) => line), main(calls.join(' '))].join('\n');
}

function ownFacts(facts: string[], { suffix }: Probe) {
  return facts.filter((line) => line.includes(`${suffix}.`));
}

/** Notes the answers that the verdict gives, and returns the probes to ask about again. */
function readSheet(sheet: Probe[], verdict: JavacVerdict, answers: Map<Probe, Answer>) {
  if (verdict.kind === 'builds') {
    const [facts, outputs] = [factLines(verdict.facts), verdict.run?.stdout.split('\f') ?? []];
    sheet.forEach((probe, index) =>
      answers.set(probe, { facts: ownFacts(facts, probe), stdout: outputs[index] }),
    );
    return [];
  }
  const firstLine = sheet[0].preamble.split('\n').length + 1;
  const errors = verdict.stderr.matchAll(/^Main\.java:(\d+): error/gm);
  const blamed = Array.from(errors, ([, line]) => sheet[Number(line) - firstLine]).filter(Boolean);
  for (const probe of blamed) answers.set(probe, null);
  return blamed.length > 0 ? sheet.filter((probe) => !blamed.includes(probe)) : [];
}

/** There is none for the probes of a sheet on which javac itself crashes. */
async function javacAnswers(groups: Probe[][]) {
  const answers = new Map<Probe, Answer>();
  let sheets = groups.flatMap((probes) =>
    Array.from({ length: Math.ceil(probes.length / SHEET_SIZE) }, (_, index) =>
      probes.slice(index * SHEET_SIZE, (index + 1) * SHEET_SIZE),
    ),
  );
  while (sheets.length > 0) {
    const verdicts = await askJavac(sheets.map(sheetText));
    sheets = sheets
      .map((sheet, index) => readSheet(sheet, verdicts[index], answers))
      .filter((sheet) => sheet.length > 0);
  }
  return answers;
}

async function ourAnswer(compiler: Compiler, probe: Probe): Promise<Answer | 'neither'> {
  const source = java(alone(probe));
  try {
    const facts = ownFacts(factLines(compiler.analyze(source).facts), probe);
    const build = compiler.build(source);
    return { facts, stdout: runs(probe) ? (await build.run()).stdout : '' };
  } catch (error) {
    return error instanceof Diagnostic && error.kind === 'invalid' ? null : 'neither';
  }
}

export function probesOf({ preamble, probe }: Fuzzer, seed: number, count: number): Probe[] {
  const dice = new Dice(seed);
  return Array.from({ length: count }, (_, index) => {
    const suffix = `_${index}`;
    return { preamble, suffix, line: probe(dice).replaceAll('#', suffix) };
  });
}

/** For each group of probes: where we disagree with javac, and how many probes it accepts. */
export async function compareProbes(compiler: Compiler, groups: Probe[][]) {
  const answers = await javacAnswers(groups);
  const results = [];
  for (const probes of groups) {
    const suspects = [];
    for (const probe of probes) {
      const ours = await ourAnswer(compiler, probe);
      if (JSON.stringify(ours) !== JSON.stringify(answers.get(probe))) suspects.push(alone(probe));
    }
    const { disagreements } = await comparePrograms(compiler, suspects, { mayRefuse: false });
    results.push({ disagreements, accepted: probes.filter((probe) => answers.get(probe)).length });
  }
  return results;
}
