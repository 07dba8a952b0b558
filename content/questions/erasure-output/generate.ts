/**
 * `main` makes some calls on sound values. Most programs also pollute a list and read it. The reads
 * are drawn until they all succeed or, if the program is to throw, until one of them fails.
 */
import { FAMILIES, type Family } from '../../kit/java/families';
import { at, times, unique } from '../../kit/lists';
import type { Random } from '../../kit/random';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import { evaluate, type Belief } from './evaluate';
import {
  GUEST,
  isSubtype,
  ladderOf,
  type Callee,
  type Helper,
  type Plan,
  type Pollution,
  type Statement,
  type Value,
} from './model';
import { linesOf, render } from './render';

interface Outline {
  /** Where the overloads are: static in `Main`, or in a subclass of a generic class. */
  readonly overloads: 'none' | 'static' | 'inherited';
  readonly helpers: number;
  /** How many calls on sound values, and how many reads of the polluted list. */
  readonly calls: number;
  readonly reads: number;
}

const OUTLINES: Readonly<Record<Level, readonly Outline[]>> = {
  1: [
    { overloads: 'static', helpers: 1, calls: 3, reads: 0 },
    { overloads: 'none', helpers: 0, calls: 0, reads: 3 },
  ],
  2: [
    { overloads: 'static', helpers: 1, calls: 2, reads: 2 },
    { overloads: 'static', helpers: 1, calls: 1, reads: 3 },
    { overloads: 'static', helpers: 1, calls: 2, reads: 3 },
  ],
  3: [
    { overloads: 'static', helpers: 2, calls: 2, reads: 3 },
    { overloads: 'static', helpers: 2, calls: 1, reads: 4 },
    { overloads: 'inherited', helpers: 0, calls: 2, reads: 3 },
    { overloads: 'inherited', helpers: 0, calls: 3, reads: 2 },
  ],
};

/** The hardest to see comes last. */
const POLLUTIONS: readonly Pollution[] = ['alias', 'parameter', 'cast'];
const CHANCE_OF_THROWING = 0.6;
/** More would test copying. */
const MAX_REPEATED_LINES = 1;
const MAX_DRAWS = 20;
const INTRUDER: Value = { kind: 'element', index: 1 };

export function generate(random: Random, level: Level): Draft<null, Plan> | null {
  const outline = random.pick(OUTLINES[level]);
  const plan = new Planner(random, random.pick(FAMILIES), outline, level).plan();
  if (!plan) return null;
  const trap = outline.reads > 0 ? 'cast-to-own-type' : 'erases-to-argument';
  return isWorthAsking(plan, trap)
    ? { source: render(plan), subject: null, plan, targets: [trap] }
    : null;
}

/** Checked on the plan, since compiling a draft costs far more than drawing another. */
function isWorthAsking(plan: Plan, trap: Belief): boolean {
  const outcome = (belief: Belief | null): string[] =>
    evaluate(plan, belief).map(
      ({ printed, thrownAt }) => `${printed.join(';')} ${Boolean(thrownAt)}`,
    );
  const lines = plan.main
    .flatMap((statement) => linesOf(plan, statement))
    .filter((line) => line !== '}');
  const text = [...lines, ...plan.helpers.flatMap(({ body }) => linesOf(plan, body))].join();
  const printed = evaluate(plan, null).flatMap((event) => event.printed.map(String));
  const declared = plan.main.flatMap((statement) =>
    statement.kind === 'declare' ? JSON.stringify([statement.type, statement.value]) : [],
  );
  return (
    [lines, declared].every((items) => unique(items).length === items.length) &&
    plan.helpers.every(({ name }) => text.includes(`${name}(`)) &&
    unique(printed).length >= Math.max(2, printed.length - MAX_REPEATED_LINES) &&
    outcome(trap).join() !== outcome(null).join()
  );
}

class Planner {
  private readonly ladder: readonly string[];
  private readonly roles: readonly string[];
  private readonly intruder: string;
  private readonly helpers: Helper[] = [];
  private rolesTaken = 0;

  constructor(
    private readonly random: Random,
    private readonly family: Family,
    private readonly outline: Outline,
    private readonly level: Level,
  ) {
    this.ladder = ladderOf(family);
    this.roles = random.shuffle(family.roles);
    this.intruder = random.chance(0.65) ? family.kinds[1] : 'String';
    for (const name of family.actions.slice(1, 1 + outline.helpers)) {
      this.helpers.push(this.helper(name));
    }
  }

  plan(): Plan | null {
    const { random, family, outline, ladder, helpers, intruder } = this;
    const narrow = random.subsequence(ladder.slice(0, 2), random.pick([1, 2, 2]));
    const overloads = outline.overloads === 'static' ? [...narrow, 'Object'] : [];
    const plan = { family, overloads, helpers, intruder, isOverridden: random.chance(0.75) };
    const calls = times(outline.calls, () => this.soundCall());
    if (outline.reads === 0) return { ...plan, main: calls.flat() };

    const how = random.pick(POLLUTIONS.slice(0, this.level === 1 ? -1 : undefined));
    const setup: Statement[] = [
      { kind: 'fill', isCopy: random.chance(0.5) },
      { kind: 'pollute', how },
    ];
    const failing = random.chance(CHANCE_OF_THROWING) ? outline.reads - random.between(1, 2) : null;
    const passages = [setup];
    for (let index = 0; index < outline.reads; index++) {
      const isReached = failing === null || index <= failing;
      const read = isReached
        ? this.readThat(index === failing, { ...plan, main: setup })
        : this.read();
      if (!read) return null;
      passages.push(read);
    }
    // The calls go among the reads, but ahead of the last two, either of which may fail.
    for (const call of calls) passages.splice(random.between(0, passages.length - 2), 0, call);
    return { ...plan, main: passages.flat() };
  }

  private helper(name: string): Helper {
    const { random, family } = this;
    const isLast = this.helpers.length === this.outline.helpers - 1;
    const bound = random.pick(['Object', family.base]);
    const earlier = this.helpers.filter((helper) => isSubtype(family, bound, helper.bound));
    const callee = random.pick<Callee>([
      { kind: 'overloads' },
      ...earlier.map((helper) => ({ kind: 'helper', helper }) as const),
    ]);
    const body = { kind: 'call', callee, value: { kind: 'variable', name: GUEST } } as const;
    const takesList = this.level > 1 && isLast && random.chance(0.5);
    if (!takesList) return { name, bound, body };
    return { name: `${name}All`, bound, body: { kind: 'loop', type: 'T', name: GUEST, body } };
  }

  private soundCall(): Statement[] {
    const { random, family } = this;
    const actual =
      this.intruder === 'String' || random.chance(0.7) ? family.kinds[0] : family.kinds[1];
    const value = { kind: 'new', type: actual } as const;
    if (random.chance(0.55)) return [this.call(value, actual, false)];
    const isAnyObject = this.outline.overloads === 'static' && random.chance(0.25);
    return this.throughVariable(isAnyObject ? 'Object' : family.base, value);
  }

  private readThat(fails: boolean, setup: Plan): Statement[] | null {
    const { rolesTaken } = this;
    for (let draws = 0; draws < MAX_DRAWS; draws++) {
      this.rolesTaken = rolesTaken;
      const read = this.read();
      const { thrownAt } = at(evaluate({ ...setup, main: [...setup.main, ...read] }, null), -1);
      if (Boolean(thrownAt) === fails) return read;
    }
    return null;
  }

  private read(): Statement[] {
    const { random, ladder, level } = this;
    const [kind] = this.family.kinds;
    const type = random.pick(ladder);
    const helper = this.helpers.find(({ body }) => body.kind === 'loop');
    if (helper && random.chance(0.35)) return [{ kind: 'pass-list', helper }];
    if (level > 1 && random.chance(level === 3 ? 0.2 : 0.1)) {
      const name = this.role();
      return [
        { kind: 'loop', type, name, body: this.call({ kind: 'variable', name }, type, true) },
      ];
    }
    if (level > 1 && type !== 'Object' && random.chance(0.12)) {
      return this.throughVariable(type, { kind: 'forced', type: this.intruder });
    }
    if (random.chance(0.35)) return this.throughVariable(type, INTRUDER);
    return [this.call(random.chance(0.85) ? INTRUDER : { kind: 'element', index: 0 }, kind, true)];
  }

  private throughVariable(type: string, value: Value): Statement[] {
    const name = this.role();
    return [
      { kind: 'declare', type, name, value },
      this.call({ kind: 'variable', name }, type, false),
    ];
  }

  /** A call that takes a value of this static type. It is a bare `println` only if need be, or if it `mayPrint`. */
  private call(value: Value, type: string, mayPrint: boolean): Statement {
    const { family, outline } = this;
    const callees: Callee[] = this.helpers
      .filter(({ bound, body }) => body.kind !== 'loop' && isSubtype(family, type, bound))
      .map((helper) => ({ kind: 'helper', helper }));
    if (outline.overloads === 'static') callees.push({ kind: 'overloads' });
    if (outline.overloads === 'inherited' && type !== 'Object') {
      callees.push({ kind: 'service' }, { kind: 'provider' });
    }
    if (callees.length === 0 || (mayPrint && this.random.chance(0.25))) {
      const kind = value.kind === 'element' && this.random.chance(0.35) ? 'described' : 'joined';
      return { kind: 'call', callee: { kind }, value };
    }
    return { kind: 'call', callee: this.random.pick(callees), value };
  }

  private role(): string {
    return at(this.roles, this.rolesTaken++);
  }
}
