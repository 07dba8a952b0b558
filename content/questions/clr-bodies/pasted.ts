import { unique } from '../../kit/lists';
import { code } from '../../kit/prose';
import { decline, type Asking, type Candidate, type Pasted } from '../../question-type';
import { shortName, type Plan, type Subject } from './model';
import { readTypes, showType } from './types';

const MOST_BODIES = 10;

/** Those with the most to share come first. */
export function subjectsIn(program: Pasted<'csharp'>): Candidate<Subject, Plan>[] {
  const { bodies } = program.analysis;
  const runsOf = (method: string): number =>
    bodies.filter((body) => body.function === method).flatMap((body) => body.instantiations).length;
  const methods = Object.keys(program.facts.instances)
    .filter((method) => runsOf(method) > 1 && isWritten(program, method))
    .sort((left, right) => runsOf(right) - runsOf(left));
  if (methods.length === 0) decline('No generic method runs at more than one instantiation.');
  return methods.map((method) => ({
    about: code(shortName(method)),
    ask: () => askAbout(program, method),
  }));
}

/** Not a constructor, an accessor, a lambda, or what a record is given: its header must be in sight. */
function isWritten({ code: text, analysis }: Pasted<'csharp'>, method: string): boolean {
  const name = /(?<!\.)\.(\w+)$/.exec(method)?.[1];
  const body = analysis.bodies.find((one) => one.function === method);
  if (!name || !body) return false;
  const lines = text.split('\n').slice(body.firstLine - 1, body.lastLine);
  return new RegExp(String.raw`[\w>\])?]\s+${name}\s*[<(]`).test(lines.join('\n'));
}

function askAbout(program: Pasted<'csharp'>, method: string): Asking<Subject, Plan> {
  const own = program.analysis.bodies.filter((body) => body.function === method);
  const names = own.map((body) => body.arguments ?? '');
  if (unique(own.map(({ firstLine }) => firstLine)).length > 1) {
    decline('It is overloaded, and the JIT’s log lists all its overloads as one.');
  }
  if (names.length > MOST_BODIES) decline(`It has more than ${MOST_BODIES} bodies.`);
  if (names.some((name) => readTypes(name).length !== 1)) {
    decline('It has more than one type parameter, its class’s included.');
  }
  if (names.some((name) => readTypes(name).map(showType).join() !== name)) {
    decline('An answer has no way to spell one of its type arguments.');
  }
  const enums = Array.from(program.code.matchAll(/\benum\s+(\w+)/g), ([, name = '']) => name);
  const words = own.flatMap((body) => body.instantiations).flatMap((label) => label.split(/\W+/));
  if (enums.some((name) => words.includes(name))) {
    decline('It runs at an enum, which the JIT’s log does not tell from an integer.');
  }
  return { subject: { method, anchor: null }, plan: null };
}
