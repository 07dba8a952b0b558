/**
 * Lowers one arm's pattern to a chain of tests. Code carries on where the pattern matches, with its
 * locals bound, and goes to a given block where it does not.
 *
 * A guard that fails must be tried again with the next alternative that matches, as in
 * `(x, _) | (_, x) if x > 0`. So each test returns the block for *later* failures to go to.
 */
import type { Pattern } from '../../core/expressions';
import { elementOf, STR } from '../../core/types';
import { at } from '../../support';
import { constant, isAddress, offsetBy, word, type Location } from './builder';
import type { Frame } from './frame';

type PatternOf<Kind extends Pattern['kind']> = Extract<Pattern, { kind: Kind }>;

interface ArmFacts {
  readonly hasGuard: boolean;
  readonly isDecided: boolean;
  /** The last arm matches whatever gets to it, so its variants and values need no test. */
  readonly cannotFail: boolean;
}

export class Matcher {
  constructor(
    private readonly frame: Frame,
    private readonly arm: ArmFacts,
  ) {}

  test(pattern: Pattern, subject: Location, fail: number): number {
    const { frame } = this;
    switch (pattern.kind) {
      case 'any':
        return fail;
      case 'bind': {
        const local = frame.local(pattern.local);
        if (pattern.byReference) frame.storeBorrow(local, subject, pattern.type);
        else frame.code.move(local, subject, frame.layout(pattern.type));
        return this.test(pattern.inner, subject, fail);
      }
      case 'range':
        if (!this.arm.cannotFail) this.range(pattern, subject, fail);
        return fail;
      case 'text':
        this.text(pattern.value, subject, fail);
        return fail;
      case 'dereference':
        return this.test(pattern.inner, frame.dereference(subject, pattern.inner.type), fail);
      case 'construct':
        return this.construct(pattern, subject, fail);
      case 'elements':
        return this.elements(pattern, subject, fail);
      case 'or':
        return this.alternatives(pattern.alternatives, subject, fail);
    }
  }

  private range({ low, high, type }: PatternOf<'range'>, subject: Location, fail: number): void {
    const { code } = this.frame;
    if (this.arm.isDecided && !isAddress(subject) && subject.kind !== 'register') {
      return code.requireDecided(low <= subject.value && subject.value <= high, fail);
    }
    const value = code.load(subject, this.frame.scalarType(type));
    const require = (operator: 'eq' | 'ge' | 'le', bound: bigint | number): void => {
      const signed = this.frame.isSigned(type);
      code.require(code.compare(operator, value, constant(value.type, bound), signed), fail);
    };
    if (low === high) return require('eq', low);
    require('ge', low);
    require('le', high);
  }

  private text(text: string, subject: Location, fail: number): void {
    const { code } = this.frame;
    const bytes = new TextEncoder().encode(text);
    const { first, count } = this.frame.elements(subject, STR);
    code.require(code.compare('eq', count, word(bytes.length)), fail);
    bytes.forEach((byte, index) => {
      const actual = code.load(offsetBy(first, index), 'i8');
      code.require(code.compare('eq', actual, constant('i8', byte)), fail);
    });
  }

  private construct(pattern: PatternOf<'construct'>, subject: Location, fail: number): number {
    const { frame } = this;
    const { code } = frame;
    const type = frame.close(pattern.type);
    const { tag } = frame.layout(type);
    if (tag && type.kind === 'data') {
      if (!frame.unit.layouts.isInhabited(type, pattern.variant)) code.requireDecided(false, fail);
      const wanted = constant(tag.type, at(type.data.variants(), pattern.variant).tag);
      if (!this.arm.cannotFail) {
        code.require(code.compare('eq', code.load(subject, tag.type), wanted), fail);
      }
    }
    return pattern.fields.reduce(
      (next, field, index) =>
        this.test(field, frame.field(subject, type, pattern.variant, index), next),
      fail,
    );
  }

  private elements(pattern: PatternOf<'elements'>, subject: Location, fail: number): number {
    const { frame } = this;
    const { code } = frame;
    const { before, rest, after } = pattern;
    const type = frame.close(pattern.type);
    const { size } = frame.layout(elementOf(type));
    const { first, count } = frame.elements(subject, type);
    const named = word(before.length + after.length);
    if (type.kind === 'slice') code.require(code.compare(rest ? 'ge' : 'eq', count, named), fail);

    let next = fail;
    before.forEach((part, index) => (next = this.test(part, offsetBy(first, index * size), next)));
    if (!rest) return next;

    const middle = {
      first: offsetBy(first, before.length * size),
      count: code.binary('sub', count, named),
    };
    const restLocation = type.kind === 'slice' ? code.slot(16) : middle.first;
    if (type.kind === 'slice') frame.storeSlice(restLocation, middle);
    next = this.test(rest, restLocation, next);

    const tail = code.element(middle.first, middle.count, size);
    after.forEach((part, index) => (next = this.test(part, offsetBy(tail, index * size), next)));
    return next;
  }

  private alternatives(patterns: readonly Pattern[], subject: Location, fail: number): number {
    const { code } = this.frame;
    const matched = code.newBlock();
    const chosen = this.arm.hasGuard ? code.register('i32') : null;
    const retries = patterns.map((pattern, index) => {
      const next = code.newBlock();
      const retry = this.test(pattern, subject, next);
      if (chosen) code.store(chosen, constant('i32', index));
      code.jump(matched, next);
      return retry;
    });
    if (!chosen) {
      code.jump(fail, matched);
      return fail;
    }

    const resume = code.newBlock();
    code.jump(fail, resume);
    retries.forEach((retry, index) => {
      code.require(code.compare('ne', chosen, constant('i32', index)), retry);
    });
    code.jump(fail, matched);
    return resume;
  }
}
