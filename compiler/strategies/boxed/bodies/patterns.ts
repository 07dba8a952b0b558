/** Turns a pattern into tests, and into the bindings to make once they have all held. */
import { after, literal } from '../../../core/build';
import type { Expression, Local, Pattern } from '../../../core/expressions';
import { BOOL, WORD } from '../../../core/types';
import { somePattern } from '../../../core/walk';
import { unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { present } from '../../../support';
import { blockOf, integer, primitive, wordOf } from '../../words/build';
import { compare, logical, wordsAfter } from '../build';
import { shown } from '../notation';
import { classOf } from '../values/classes';
import { textOf } from '../values/constants';
import type { Conversions } from '../values/conversions';
import { isMutable, sliceOf } from '../values/references';
import { arrayFrom, sameText } from '../values/routines';
import { behind, borrow, elementsIn, fieldIn, placeOf, read, type Place } from './places';

type PatternOf<Kind extends Pattern['kind']> = Extract<Pattern, { kind: Kind }>;

/** One way for a pattern to match. */
export interface Case {
  readonly tests: readonly Expression[];
  readonly bindings: readonly Expression[];
}

const ALWAYS: Case = { tests: [], bindings: [] };

export function truthOf(span: Span, conditions: readonly Expression[]): Expression {
  if (conditions.length === 0) return literal(1n, BOOL, span);
  return conditions.reduce((left, right) => logical('and', left, right));
}

/** Holds if one of the cases does, and `guard` with it. Then that case's bindings have been made. */
export function anyOf(cases: readonly Case[], guard: Expression | null, span: Span): Expression {
  return cases
    .map(({ tests, bindings }) => {
      const rest = bindings.length > 0 ? after(bindings, guard ?? truthOf(span, [])) : guard;
      return truthOf(span, rest ? [...tests, rest] : tests);
    })
    .reduce((left, right) => logical('or', left, right));
}

export function borrowsMutably(pattern: Pattern): boolean {
  return somePattern(
    pattern,
    (part) => part.kind === 'bind' && part.byReference && isMutable(part.local.type),
  );
}

export class Matcher {
  constructor(
    private readonly conversions: Conversions,
    private readonly declare: (local: Local, value: Expression) => Expression,
    private readonly span: Span,
    /** A guard that fails is tried again with the next alternative, so each is a case of its own. */
    private readonly hasGuard: boolean,
  ) {}

  cases(pattern: Pattern, subject: Place): Case[] {
    const testing = (...tests: Expression[]): Case[] => [{ tests, bindings: [] }];
    switch (pattern.kind) {
      case 'any':
        return [ALWAYS];
      case 'bind':
        return both([this.binding(pattern, subject), this.cases(pattern.inner, subject)]);
      case 'range': {
        const { low, high, type } = pattern;
        const value = this.conversions.as(type, subject.path);
        const test = (operator: 'eq' | 'ge' | 'le', bound: bigint | number): Expression =>
          compare(operator, value, literal(bound, type, this.span));
        return low === high ? testing(test('eq', low)) : testing(test('ge', low), test('le', high));
      }
      case 'text':
        return testing(sameText(subject.pointer ?? subject.path, textOf(pattern.value)));
      case 'dereference':
        return this.cases(pattern.inner, behind(subject.path));
      case 'construct': {
        const { type, variant, fields } = pattern;
        const parts = fields.map((one, i) => this.cases(one, fieldIn(subject, type, variant, i)));
        if (type.kind !== 'data' || type.data.variants().length === 1) return both(parts);
        const { address } = classOf(type, variant);
        const test = compare('eq', wordOf(subject.path, 0), address);
        const spelled = shown(test, (print) => `${print(subject.path)} is ${print(address)}`);
        return both([testing(spelled), ...parts]);
      }
      case 'elements':
        return this.elements(pattern, subject);
      case 'or': {
        const cases = pattern.alternatives.flatMap((one) => this.cases(one, subject));
        return this.hasGuard ? cases : testing(anyOf(cases, null, this.span));
      }
    }
  }

  private binding({ local, byReference, inner, type }: PatternOf<'bind'>, subject: Place): Case[] {
    const isSpent = subject.isSpent && inner.kind === 'any';
    const value = byReference
      ? borrow(subject, isMutable(local.type), this.conversions)
      : read({ ...subject, isSpent }, type, this.conversions);
    return [{ tests: [], bindings: [this.declare(local, value)] }];
  }

  private elements(pattern: PatternOf<'elements'>, subject: Place): Case[] {
    const { before, rest, after: behindRest, type } = pattern;
    const elements = elementsIn(subject, type);
    const less = (count: number): Expression =>
      shown(
        primitive('wrappingSub', [elements.count, integer(count)]),
        (print) => `${print(elements.count)} - ${count}`,
      );
    const named = before.length + behindRest.length;
    const tests =
      type.kind === 'array' ? [] : [compare(rest ? 'ge' : 'eq', elements.count, integer(named))];
    const middle = (): Place =>
      this.middle(present(rest, 'rest'), wordsAfter(elements.first, before.length), less(named));
    return both([
      [{ tests, bindings: [] }],
      ...before.map((one, index) => this.cases(one, elements.at(integer(index)))),
      ...(rest ? [this.cases(rest, middle())] : []),
      ...behindRest.map((one, index) =>
        this.cases(one, elements.at(less(behindRest.length - index))),
      ),
    ]);
  }

  /** Part of an array is no block, so it is copied to one. */
  private middle(rest: Pattern, first: Expression, count: Expression): Place {
    if (rest.type.kind !== 'array') return behind(sliceOf(first, count, false));
    if (borrowsMutably(rest)) {
      unsupported(this.span, 'with boxed values, a mutable borrow of the rest of an array');
    }
    return placeOf(wordOf(blockOf([arrayFrom(first, count)]), 0, WORD), true);
  }
}

/** The ways for all the parts to match. */
function both(parts: readonly (readonly Case[])[]): Case[] {
  return parts.reduce<Case[]>(
    (cases, part) =>
      cases.flatMap((left) =>
        part.map((right) => ({
          tests: [...left.tests, ...right.tests],
          bindings: [...left.bindings, ...right.bindings],
        })),
      ),
    [ALWAYS],
  );
}
