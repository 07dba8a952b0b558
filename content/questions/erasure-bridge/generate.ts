import { FAMILIES } from '../../kit/java/families';
import type { Random } from '../../kit/random';
import type { MisconceptionId } from '../../misconceptions';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import { Hierarchy } from './hierarchy';
import type { Plan } from './model';
import { BARE_OPERATIONS, operationsOf } from './operations';

type Addition = 'specific' | 'comparable' | 'widest' | 'generic' | 'subclass' | 'inheriting';

interface Outline {
  readonly operations: number;
  /** The classes below the supertype, in order. */
  readonly additions: readonly Addition[];
  readonly targets: readonly MisconceptionId[];
}

const ERASURES: readonly MisconceptionId[] = [
  'every-override-bridged',
  'result-needs-no-bridge',
  'erases-to-object',
];

const OUTLINES: Readonly<Record<Level, readonly Outline[]>> = {
  1: [
    { operations: 2, additions: ['specific'], targets: ['bridge-has-own-signature'] },
    { operations: 1, additions: ['specific', 'widest'], targets: ERASURES },
    { operations: 1, additions: ['generic', 'specific'], targets: ERASURES },
    { operations: 2, additions: ['widest'], targets: ERASURES },
  ],
  2: [
    { operations: 3, additions: ['specific', 'subclass'], targets: ['bridge-inherited'] },
    { operations: 3, additions: ['widest', 'specific'], targets: ERASURES },
    { operations: 3, additions: ['comparable', 'widest'], targets: ERASURES },
    { operations: 3, additions: ['specific', 'generic'], targets: ERASURES },
    { operations: 3, additions: ['generic', 'subclass'], targets: ERASURES },
    { operations: 3, additions: ['widest', 'subclass'], targets: ERASURES },
  ],
  3: [
    { operations: 2, additions: ['inheriting', 'generic'], targets: ['bridge-needs-declaration'] },
    { operations: 2, additions: ['widest', 'inheriting'], targets: ['bridge-needs-declaration'] },
    { operations: 3, additions: ['inheriting', 'subclass'], targets: ['bridge-needs-declaration'] },
    {
      operations: 3,
      additions: ['generic', 'subclass', 'specific'],
      targets: ['bridge-inherited'],
    },
    { operations: 3, additions: ['specific', 'subclass', 'widest'], targets: ['bridge-inherited'] },
  ],
};

const ADD: Readonly<Record<Addition, (hierarchy: Hierarchy) => void>> = {
  specific: (hierarchy) => hierarchy.addSpecific(false),
  comparable: (hierarchy) => hierarchy.addSpecific(true),
  widest: (hierarchy) => hierarchy.addWidest(),
  generic: (hierarchy) => hierarchy.addGeneric(),
  subclass: (hierarchy) => hierarchy.addSubclass(),
  inheriting: (hierarchy) => hierarchy.addInheriting(),
};

export function generate(random: Random, level: Level): Draft<null, Plan> {
  const family = random.pick(FAMILIES);
  const { operations: count, additions, targets } = random.pick(OUTLINES[level]);
  const all = operationsOf(family);
  const bare = random.pick(all.slice(0, BARE_OPERATIONS));
  const others = random.sample(
    all.filter((operation) => operation !== bare),
    count - 1,
  );
  const isInterface = additions.includes('inheriting') || random.chance(0.6);

  const hierarchy = new Hierarchy(random, family, random.shuffle([bare, ...others]), isInterface);
  for (const addition of additions) ADD[addition](hierarchy);
  const plan = { parents: hierarchy.parents };
  return { source: hierarchy.program(), subject: null, plan, targets };
}
