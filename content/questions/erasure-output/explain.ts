import type { ErasedMethod, ErasureAnalysis, Override } from '@specimen/compiler';
import { methodNamed, reasonForCast, translationOf } from '../../kit/java/sites';
import { at, range, unique } from '../../kit/lists';
import { linesOf as printedLines } from '../../kit/output';
import { code, listOf, note, paragraph, sentences } from '../../kit/prose';
import { isParameter } from '../../kit/types';
import type { Explanation, Step } from '../../presentation';
import type { Reasons } from '../../question-type';
import { write } from './answers';
import { evaluate, type Event } from './evaluate';
import type { Pollution, SolvedOutput } from './model';
import { answerOf, firstLineOf, linesOf } from './render';
import { visitsOf, type Visit } from './trace';

type Call = Extract<Visit, { kind: 'call' }>;
type Read = Extract<Visit, { kind: 'read' }>;

const POLLUTIONS: Readonly<Record<Pollution, string>> = {
  alias: '`raw` is the same list under a raw type, whose `add` takes any object.',
  parameter: '`sneak` sees the same list under a raw type, whose `add` takes any object.',
  cast: 'In `slip`, `T` erases to `Object`, so the cast `(T)` compiles to nothing.',
};

export const RULE_STEP = note(
  'What is settled when',
  [],
  paragraph(
    'javac picks each overload from static types, and inserts casts where an erased value is used. Then it forgets the type arguments.',
    'At run time, an object’s class decides only which override runs, `toString` included, and whether a cast succeeds.',
  ),
);

/** An event, with the lines of its statement and what the compiler decided on the way. */
interface Passage extends Event {
  readonly lines: readonly number[];
  readonly visits: readonly Visit[];
}

export function explain(solved: SolvedOutput): Explanation {
  const { analysis, source, plan, answer } = solved;
  if (write(answerOf(plan, source, null)) !== write(answer)) {
    throw new Error(`the run and the plan disagree on what this does:\n${source}`);
  }
  const passages = passagesOf(solved);
  const rule = { ...RULE_STEP, lines: [methodNamed(analysis, 'Main.main').firstLine] };
  const steps = passages.flatMap((passage) => stepOf(solved, passage) ?? []);
  const whole = note(
    'The whole run',
    steps.map(({ lines }) => at(lines, 0)),
    { kind: 'verbatim', text: write(answer) },
  );
  return { graph: null, translation: translationOf(analysis), steps: [rule, ...steps, whole] };
}

/** By line: why a line that touches the intruder throws, or does not. */
export function justify(solved: SolvedOutput): Reasons {
  const reasons = passagesOf(solved).flatMap((passage) => {
    if (!passage.readsIntruder) return [];
    return passage.visits
      .filter((visit) => visit.kind === 'read')
      .map((read) => [read.site.excerpt.line, reasonForRead(solved, passage, read)] as const);
  });
  return Object.fromEntries(reasons);
}

function passagesOf({ analysis, source, plan, answer }: SolvedOutput): Passage[] {
  const main = methodNamed(analysis, 'Main.main');
  return evaluate(plan, null).map((event) => {
    const first = firstLineOf(plan, source, event.statement);
    const lines = range(first, first + linesOf(plan, event.statement).length - 1);
    const visits = visitsOf(analysis, main, lines);
    const failure = visits.findIndex(
      ({ kind, site }) => kind === 'read' && site.excerpt.line === answer.throwsAt,
    );
    const isCutShort = event.thrownAt && event.printed.length === 0;
    return { ...event, lines, visits: isCutShort ? visits.slice(0, failure + 1) : visits };
  });
}

function stepOf(solved: SolvedOutput, passage: Passage): Step | null {
  const { statement, visits, printed, thrownAt } = passage;
  const { analysis, plan, answer } = solved;
  const callees = visits.flatMap((visit) =>
    visit.kind === 'call' ? linesRunBy(analysis, visit) : [],
  );
  const lines = unique([...passage.lines, ...callees]);
  if (statement.kind === 'pollute') {
    return note(
      `Line ${at(passage.lines, -1)} pollutes the list`,
      lines,
      paragraph(
        POLLUTIONS[statement.how],
        `A list does not know its type argument, so the ${code(plan.intruder)} goes in at index 1, and nothing fails yet.`,
      ),
    );
  }
  if (visits.length === 0 && printed.length === 0) return null;

  const deeds = [
    printed.length > 0 && `prints ${listOf(printedLines(printed).map(code))}`,
    thrownAt && (answer.throwsAt === lines[0] ? 'throws' : `makes line ${answer.throwsAt} throw`),
  ].filter(Boolean);
  const reasons = visits.map((visit) =>
    visit.kind === 'read' ? reasonForRead(solved, passage, visit) : reasonForCall(analysis, visit),
  );
  return note(
    `Line ${at(lines, 0)} ${deeds.join(', then ') || 'does not throw'}`,
    lines,
    ...(reasons.length > 0 ? reasons : ['The object’s own class supplies `toString`.']).map(
      (reason) => paragraph(reason),
    ),
  );
}

function reasonForRead(
  { plan, answer }: SolvedOutput,
  passage: Passage,
  { site, method }: Read,
): string {
  const { line, text } = site.excerpt;
  const isLoop = site.context === 'loop-variable';
  const actual = code(passage.readsIntruder ? plan.intruder : plan.family.kinds[0]);
  const outcome =
    line === answer.throwsAt
      ? 'the cast fails'
      : site.isCast
        ? 'the cast succeeds'
        : 'no cast checks it';
  return sentences(
    `On line ${line}, ${isLoop ? 'the loop’s hidden `next()`' : code(text)} gives ${code(site.has)} after erasure.`,
    reasonForCast(site, method),
    `${isLoop ? 'The second element' : 'The object'} is of class ${actual}, and ${outcome}.`,
  );
}

function reasonForCall(analysis: ErasureAnalysis, { site, callee }: Call): string {
  const { owner, name, parameters } = callee.declared;
  const call = `${code(site.excerpt.text)}, on line ${site.excerpt.line}`;
  const [binding] = site.typeArguments;
  if (binding) {
    const { erasure } = at(callee.typeParameters, 0);
    const isNarrower = binding.type !== erasure && !isParameter(binding.type);
    return sentences(
      isNarrower
        ? `In ${call}, \`T\` is ${code(binding.type)}. But`
        : `Line ${site.excerpt.line} calls a generic method.`,
      `${code(name)} is compiled once for all its callers, and knows \`T\` only as ${code(erasure)}.`,
      callee.sites.some((each) => each.kind === 'cast' && each.context === 'written') &&
        'So its cast `(T)` compiles to nothing.',
    );
  }
  const target = `${code(`${name}(${parameters.join(', ')})`)} on line ${callee.firstLine}`;
  const argument = at(site.arguments, 0);
  if (owner === 'Main' || !isParameter(at(parameters, 0))) {
    return `In ${call}, the argument’s static type is ${code(argument)}, so javac picks ${target}.`;
  }
  const override = overrideOf(analysis, callee);
  return sentences(
    `In ${call}, the receiver’s static type has only one method that fits, so javac picks ${target}.`,
    override
      ? `At run time, ${code(override.owner)} overrides it, through a bridge, with the method on line ${override.implementationLine}.`
      : 'The subclass only overloads it, so it is also the method that runs.',
  );
}

function overrideOf({ overrides }: ErasureAnalysis, callee: ErasedMethod): Override | undefined {
  return overrides.find(({ inherited }) => inherited.declared.owner === callee.declared.owner);
}

function linesRunBy(analysis: ErasureAnalysis, { callee }: Call): number[] {
  const override = overrideOf(analysis, callee)?.implementationLine;
  return [...range(callee.firstLine, callee.lastLine), ...(override ? [override] : [])];
}
