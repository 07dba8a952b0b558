import { fitsLayout } from '../../kit/layout';
import { unique } from '../../kit/lists';
import { VOCABULARIES } from '../../kit/phrases';
import type { Random } from '../../kit/random';
import { namesIn } from '../../kit/types';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import { DEFAULTING_EFFORT, levelOfCalls } from './effort';
import { evaluate, outputOf, type Belief } from './evaluate';
import type { Plan, Subject } from './model';
import { Planner, type Cast } from './planner';
import { render } from './render';

const DEFAULTS: readonly Belief[] = ['default-keeps-to-defaults', 'constraint-picks-default'];
const INHERITS: readonly Belief[] = ['instance-inherits-from-contents'];
const NUMBERS: readonly Belief[] = [
  'numbers-default-to-integer',
  'numbers-default-to-integer',
  'numbers-default-to-double',
];

/** Forty lines hold about six items. */
const CASTS: Readonly<Record<Level, readonly (Cast & { traps: readonly Belief[] })[]>> = {
  1: [
    { things: 2, wrappers: 0, functions: 1, traps: DEFAULTS },
    { things: 3, wrappers: 0, functions: 1, traps: DEFAULTS },
  ],
  2: [
    { things: 2, wrappers: 1, functions: 1, traps: [...DEFAULTS, ...INHERITS] },
    { things: 1, wrappers: 2, functions: 1, traps: INHERITS },
    { things: 2, wrappers: 0, functions: 1, pairs: true, traps: [...DEFAULTS, ...INHERITS] },
    { things: 1, wrappers: 1, functions: 1, subclass: true, traps: ['superclass-gives-defaults'] },
    { things: 2, wrappers: 1, functions: 0, usual: true, traps: ['result-type-ignored'] },
  ],
  3: [
    {
      things: 1,
      wrappers: 2,
      functions: 0,
      recursion: true,
      traps: ['recursion-keeps-dictionary'],
    },
    {
      things: 2,
      wrappers: 1,
      functions: 1,
      recursion: true,
      traps: ['recursion-keeps-dictionary'],
    },
    { things: 1, wrappers: 1, functions: 1, pairs: true, traps: NUMBERS },
    { things: 1, wrappers: 1, functions: 0, subclass: true, traps: NUMBERS },
    { things: 1, wrappers: 1, functions: 1, subclass: true, traps: ['superclass-gives-defaults'] },
    {
      things: 2,
      wrappers: 0,
      functions: 0,
      pairs: true,
      usual: true,
      traps: ['result-type-ignored'],
    },
  ],
};

/** Planning again is cheaper than starting again, and keeps the casts in proportion. */
const PLANS_PER_DRAFT = 200;
/** A longer line tests typing, not resolution. */
const MAX_WORDS = 8;
const THRICE = /\b(\w+)\b.* \1\b.* \1\b/;

export function generate(random: Random, level: Level): Draft<Subject, Plan> | null {
  const cast = random.pick(CASTS[level]);
  const trap = random.pick(cast.traps);
  for (let plans = 0; plans < PLANS_PER_DRAFT; plans++) {
    const plan = new Planner(random, random.pick(VOCABULARIES), cast, level).plan(trap);
    const counts = evaluate(plan, null).map((calls, line) =>
      plan.main[line]?.kind === 'number' ? DEFAULTING_EFFORT : calls.length,
    );
    if (levelOfCalls(counts) !== level || !isWorthAsking(plan, trap)) continue;
    const source = render(plan, random.chance(0.4));
    if (!fitsLayout(source)) continue;
    const [turns = 0] = plan.main.flatMap((one) => (one.kind === 'recursion' ? [one.turns] : []));
    return { source, subject: { turns }, plan, targets: [trap] };
  }
  return null;
}

/** Checked on the plan, since compiling a draft costs far more than drawing another. */
function isWorthAsking(plan: Plan, trap: Belief): boolean {
  const output = outputOf(plan, null);
  const called = evaluate(plan, null).flatMap((calls) => calls.map(({ callee }) => callee));
  const inFunctions = plan.functions.flatMap(({ phrase }) =>
    phrase.filter((part) => typeof part !== 'string'),
  );
  const values = [...plan.main.filter((one) => one.kind !== 'number'), ...inFunctions];
  const mentioned = [...values.flatMap(({ on }) => namesIn(on)), plan.recursion?.wrapper];
  return (
    [
      ...plan.functions.map(({ name }) => name),
      ...plan.classes.flatMap(({ methods }) => methods),
    ].every((name) => called.includes(name)) &&
    plan.types.every(({ head, constructors }) =>
      [head.name, ...constructors].some((name) => mentioned.includes(name)),
    ) &&
    output.every((words) => words.length <= MAX_WORDS) &&
    output.every(
      (words, line) => plan.main[line]?.kind === 'recursion' || !THRICE.test(words.join(' ')),
    ) &&
    unique(output.map(String)).length === output.length &&
    outputOf(plan, trap).join('\n') !== output.join('\n')
  );
}
