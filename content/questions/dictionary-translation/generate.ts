import type { Random } from '../../kit/random';
import type { MisconceptionId } from '../../misconceptions';
import type { Level } from '../../presentation';
import type { OpenDraft } from '../../question-type';
import type { Subject } from './model';
import { Planner } from './planner';
import { subjectOf } from './subject';

const TRAPS: Readonly<Record<Level, readonly MisconceptionId[]>> = {
  1: ['element-dictionary-serves', 'parameter-per-variable'],
  2: ['superclass-is-parameter', 'superclass-is-parameter', 'context-in-type-order'],
  3: ['superclass-is-parameter', 'context-in-type-order', 'recursion-keeps-dictionary'],
};
/** Planning again is cheaper than starting again, and keeps the traps in proportion. */
const PLANS_PER_DRAFT = 200;

export function generate(random: Random, level: Level): OpenDraft<'haskell', Subject, null> | null {
  const trap = random.pick(TRAPS[level]);
  for (let plans = 0; plans < PLANS_PER_DRAFT; plans++) {
    const planner = new Planner(random, level);
    const source = planner.program(trap);
    if (source === null) continue;
    return {
      source,
      subjectIn: (analysis) => subjectOf(analysis, planner.name),
      plan: null,
      targets: [trap],
    };
  }
  return null;
}
