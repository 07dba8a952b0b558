/** Tick the instances. Wrong choices are made of the program's own types. */
import { at } from '../../kit/lists';
import { countWrongTicks, TICK_RULE, tickAll } from '../../kit/lms/choices';
import { disguise } from '../../kit/lms/disguise';
import { candidatesFor, nearMisses, vocabularyOf } from '../../kit/lms/near-misses';
import { code, paragraph } from '../../kit/prose';
import {
  DYN,
  isParameter,
  named,
  namesIn,
  printType,
  REFERENCE,
  SLICE,
  substitute,
  TUPLE,
  type Type,
} from '../../kit/types';
import type { LmsForm } from '../../lms-form';
import type { Posed } from '../../question-type';
import { grade } from './grade';
import { parametersOf, rulesFor, takesSeveral, type Answer, type Subject } from './model';

const PRIMITIVE = /(?<![a-z_])([iuf](8|16|32|64)|usize|bool|char)\b/g;
const WRAPPER = /(?<=^struct )\w+(?=<T>)/gm;
/** What literals are when nothing says otherwise, and so what a learner may take one for. */
const DEFAULTS = ['i32', 'f64'];
/** A pasted program may name no primitive at all. */
const SPARE = ['bool', 'char', 'u8'].map((name) => named(name));

export function forLms({ key, source, random }: Posed<Subject, Answer>): LmsForm {
  const { subject, answer, mistakes } = key;
  const vocabulary = vocabularyOf([...answer, ...typesIn(source), ...(subject.crate ? SPARE : [])]);
  const fits = ({ name, args }: Type): boolean =>
    !takesSeveral(subject) || (name === TUPLE && args.length === subject.parameters?.length);
  const slips = {
    nearMisses: (type: Type): Type[] => nearMisses(type, vocabulary),
    isWrong: (type: Type): boolean =>
      fits(type) && !hasUnsized(type) && grade(key, [type]).score === 0,
    write: printType,
  };

  const aliases = new Map(subject.alias ? [[subject.alias.name, subject.alias.type]] : []);
  const mistaken = mistakes.flatMap((one) => one.answer).map((type) => substitute(type, aliases));
  // Whoever sees through one choice with a parameter left in it sees through them all.
  const believed = [
    ...mistaken.filter((type) => !hasParameter(type)),
    ...random.sample(mistaken.filter(hasParameter), 1),
  ];
  const right = answer.map(printType);
  const candidates = candidatesFor(answer, believed, slips, random);
  const wrong = disguise(right, candidates, countWrongTicks(right.length, random), random);
  return {
    blocks: [
      paragraph(
        `For which types ${parametersOf(subject)} does the compiler generate an instance of ${code(subject.function)}?`,
        'Tick all that apply.',
      ),
      rulesFor(
        subject,
        subject.alias || subject.crate?.hasAliases
          ? `Aliases are written out. ${TICK_RULE}`
          : TICK_RULE,
      ),
    ],
    input: tickAll(right, wrong),
  };
}

/** A borrow in a program that has none would be plainly wrong, so it is only a last resort. */
function typesIn(source: string): Type[] {
  const wrappers: string[] = [...(source.match(WRAPPER) ?? [])];
  if (wrappers.length === 0 || source.includes('(&')) wrappers.push(REFERENCE);
  const primitives = [...(source.match(PRIMITIVE) ?? []), ...DEFAULTS].map((name) => named(name));
  return [...primitives, ...wrappers.map((name) => named(name, at(primitives, 0)))];
}

function hasParameter(type: Type): boolean {
  return namesIn(type).some(isParameter);
}

/** No value has a type such as `str` or `[u8]`, so a choice with one would be plainly wrong. */
function hasUnsized(type: Type): boolean {
  return [SLICE, DYN].includes(type.name) || /(?<!&)\bstr\b/.test(printType(type));
}
