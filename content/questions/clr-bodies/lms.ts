/** One list to tick, with the entries of both blanks in it. */
import { unique } from '../../kit/lists';
import { countWrongTicks, TICK_RULE, tickAll } from '../../kit/lms/choices';
import { disguise } from '../../kit/lms/disguise';
import { code, paragraph } from '../../kit/prose';
import { named, namesIn, SLICE, type Type } from '../../kit/types';
import type { LmsForm } from '../../lms-form';
import type { Posed } from '../../question-type';
import { shortName, withArgument, type Answer, type Subject } from './model';
import { clrRules } from './rules';
import { CANON, showType } from './types';

const DECLARATION = /\b(?:class|struct|enum) (?!Program\b)(\w+)(<\w+>)?(?!\w|<)/g;

export function forLms({ key, source, random }: Posed<Subject, Answer>): LmsForm {
  const { method, anchor } = key.subject;
  const ticksOf = ({ bodies, companions }: Answer): string[] => [
    ...(bodies ?? []).map((type) => `A: ${showType(type)}`),
    ...(anchor ? (companions ?? []) : [])
      .map(showType)
      .filter((type) => type !== showType(anchor ?? CANON) && !type.includes(CANON.name))
      .map((type) => `B: ${type}`),
  ];
  const right = ticksOf(key.answer);
  const isWrong = (tick: string): boolean =>
    !right.some((other) => other.toLowerCase() === tick.toLowerCase());
  const plausible = typesIn(source, key.answer);
  const candidates = {
    believed: unique(key.mistakes.flatMap(({ answer }) => ticksOf(answer))).filter(isWrong),
    others: ticksOf({ bodies: plausible, companions: plausible }).filter(isWrong),
  };
  const wrong = disguise(right, candidates, countWrongTicks(right.length, random), random);
  return {
    blocks: [
      paragraph(
        `Tick \`A: T\` for each type \`T\` for which the JIT compiles a native body of ${code(shortName(method))}.`,
        anchor !== null &&
          `Tick \`B: T\` for each other \`T\` at which it runs, and shares the body of ${code(withArgument(method, anchor))}.`,
      ),
      clrRules(TICK_RULE),
    ],
    input: tickAll(right, wrong),
  };
}

/** The program's own types, and what its generic types and arrays can make of them. */
function typesIn(source: string, { bodies, companions }: Answer): Type[] {
  const declarations = [...source.matchAll(DECLARATION)];
  const generics = declarations.flatMap(([, name = '', parameter]) => (parameter ? name : []));
  const listed = [...(bodies ?? []), ...(companions ?? [])];
  const leavesOf = (type: Type): string[] =>
    type.args.length === 0 ? namesIn(type) : type.args.flatMap(leavesOf);
  const simple = unique([
    ...declarations.flatMap(([, name = '', parameter]) => (parameter ? [] : name)),
    ...listed.flatMap(leavesOf),
    ...['int', 'string', 'object'],
  ]).map((name) => named(name));
  const wrapped = [...generics, SLICE].flatMap((name) => simple.map((type) => named(name, type)));
  return [...listed, ...simple, ...wrapped];
}
