/**
 * Infers a method's type arguments from its arguments alone; the context of the call has no say.
 *
 * Each argument's type gives *bounds* to the unknowns in its parameter's type. An unknown is *fixed*
 * to the one of its bounds that respects all the others. A lambda has no type until its parameters
 * have, so the unknowns that they mention are fixed first, and its result then gives more bounds.
 */
import {
  sameType,
  someSubterm,
  substitute,
  UNIT,
  type Type,
  type TypeVariable,
} from '../../../core/types';
import { at, zip } from '../../../support';
import { elementTypeOf } from '../symbols/scope';
import { underNullable } from '../symbols/type';
import { ancestorsIn, isReferenceType, varianceOf } from '../types/relations';
import { elementsOfTuple } from '../types/tuples';
import { implicitConversion } from './conversions';
import { signatureOfDelegate } from './lambdas';
import { typeOf, type Argument, type Callable, type Operand, type Untyped } from './operand';

type Side = 'exact' | 'lower' | 'upper';

interface Waiting {
  readonly callable: Callable;
  readonly inputs: readonly Type[];
  readonly output: Type;
}

const OPPOSITE = { exact: 'exact', lower: 'upper', upper: 'lower' } as const;

/** The unknowns occur in `parameters`, and in no argument. */
export function inferTypeArguments(
  unknowns: readonly TypeVariable[],
  parameters: readonly Type[],
  args: readonly Argument[],
): Type[] | null {
  const inference = new Inference(unknowns);
  for (const [{ operand, mode }, parameter] of zip(args, parameters)) {
    inference.take(operand, parameter, mode === 'value' ? 'lower' : 'exact');
  }
  return inference.solve();
}

class Inference {
  private readonly bounds: Map<Type, { side: Side; type: Type }[]>;
  private readonly fixed = new Map<TypeVariable, Type>();
  private waiting: Waiting[] = [];

  constructor(private readonly unknowns: readonly TypeVariable[]) {
    this.bounds = new Map(unknowns.map((unknown) => [unknown, []]));
  }

  take(operand: Operand, parameter: Type, side: Side): void {
    const { callable, parts, items }: Partial<Untyped> = operand.kind === 'untyped' ? operand : {};
    const [type, wanted] = [typeOf(operand), elementsOfTuple(parameter)];
    const delegate = callable && signatureOfDelegate(parameter);
    if (callable && delegate) {
      const inputs = delegate.parameters.map((one) => one.type);
      const written = callable.writtenParameters;
      if (written?.length === inputs.length) {
        for (const [given, input] of zip(written, inputs)) this.relate(given, input, 'exact');
      }
      this.waiting.push({ callable, inputs: written ?? inputs, output: delegate.result });
    } else if (parts && parts.length === wanted?.length) {
      for (const [part, element] of zip(parts, wanted)) this.take(part, element, side);
    } else if (items && parameter.kind !== 'variable' && parameter.args.length === 1) {
      for (const item of items) this.take(item, at(parameter.args, 0), side);
    } else {
      const given = type ?? callable?.ownType();
      if (given && given !== UNIT) this.relate(given, parameter, side);
    }
  }

  /** For a `lower` bound, `given` must convert to `pattern`. */
  private relate(given: Type, pattern: Type, side: Side): void {
    if (pattern.kind === 'variable') {
      return void this.bounds.get(pattern)?.push({ side, type: given });
    }
    const inner = (arg: Type, direction: Side): Side =>
      isReferenceType(arg) ? direction : 'exact';
    if (given.kind !== 'variable' && given.head === pattern.head && given.kind !== 'object') {
      const isByValue = underNullable(given) !== null || elementsOfTuple(given) !== null;
      for (const [arg, part] of zip<Type, Type>(given.args, pattern.args)) {
        this.relate(
          arg,
          part,
          isByValue ? side : inner(arg, elementTypeOf(given) ? side : 'exact'),
        );
      }
      return;
    }
    const [below, above] = side === 'upper' ? [pattern, given] : [given, pattern];
    if (above.kind !== 'object') return;
    const [found, other] = ancestorsIn(below, above.class);
    if (!found || other) return;
    const [givens, patterns] =
      side === 'upper' ? [above.args, found.args] : [found.args, above.args];
    for (const [index, arg] of givens.entries()) {
      const variance = below.kind === 'objectArray' ? 'out' : varianceOf(above.class, index);
      const direction = variance === 'out' ? side : variance === 'in' ? OPPOSITE[side] : 'exact';
      this.relate(arg, at(patterns, index), inner(arg, direction));
    }
  }

  solve(): Type[] | null {
    const mentions = (type: Type, unknown: Type): boolean =>
      someSubterm(type, (one) => one === unknown);
    for (;;) {
      const open = this.unknowns.filter((unknown) => !this.fixed.has(unknown));
      if (open.length === 0) return this.unknowns.map((one) => substitute(one, this.fixed));
      this.waiting = this.waiting.filter(({ callable, inputs, output }) => {
        if (open.some((unknown) => inputs.some((input) => mentions(input, unknown)))) return true;
        if (!open.some((unknown) => mentions(output, unknown))) return false;
        const result = callable.resultFor(inputs.map((input) => substitute(input, this.fixed)));
        if (result && result !== UNIT) this.relate(result, output, 'lower');
        return false;
      });
      const bounded = open.filter((unknown) => this.bounds.get(unknown)?.length);
      const free = bounded.filter(
        (one) => !this.waiting.some(({ output }) => mentions(output, one)),
      );
      const ready = free.length > 0 ? free : bounded;
      if (ready.length === 0 || !ready.every((unknown) => this.fix(unknown))) return null;
    }
  }

  private fix(unknown: TypeVariable): boolean {
    const bounds = this.bounds.get(unknown) ?? [];
    const respects = (candidate: Type): boolean =>
      bounds.every(({ side, type }) => {
        if (side === 'exact') return sameType(type, candidate);
        const [from, to] = side === 'lower' ? [type, candidate] : [candidate, type];
        return implicitConversion(from, to) !== null;
      });
    const candidates = bounds.map(({ type }) => type).filter(respects);
    const [best, ...rest] = candidates.filter((one) =>
      candidates.every((other) => implicitConversion(other, one)),
    );
    if (!best || !rest.every((other) => sameType(best, other))) return false;
    this.fixed.set(unknown, best);
    return true;
  }
}
