/**
 * Blocks and their classes. Every value but a reference is the address of a *block*, whose first word
 * is the address of its *class*:
 *
 *     a scalar                class, bits (two words for 128 of them). This is a *box*, and never changes
 *     a tuple, or a variant   class, a box for each const argument of its type, a slot for each field
 *     an array                class, length, a slot for each element
 *     a function pointer      class, code, what the function is given besides its arguments
 *
 * A class is a constant. It knows the head of a type and none of its arguments, and each variant of a
 * sum has its own. Its words are how many slots a block has, the class of the type's first variant,
 * and the variant's tag.
 */
import type { Expression } from '../../../core/expressions';
import type { AppliedType, Type, TypeVariable } from '../../../core/types';
import { sideTable } from '../../../side-table';
import { at, cached, lazy, zip } from '../../../support';
import { constantBlock, integer, wordOf } from '../../words/build';
import { shown } from '../notation';

/** Where a class keeps each of its words. */
export const [SLOT_COUNT, FAMILY, TAG] = [0, 1, 2] as const;
/** The slot count of an array's class. */
export const ANY_COUNT = -1;
export const [ARRAY_LENGTH, FIRST_ELEMENT] = [1, 2] as const;

export interface Class {
  readonly address: Expression;
  /** A constant block with no word but the class. */
  readonly bare: () => Expression;
}

function classNamed(name: string, slots: number, tag: bigint = 0n, family?: Class): Class {
  const words = (): Expression[] => [integer(slots), family?.address ?? address, integer(tag)];
  const address = shown(constantBlock(`${name}.class`, words), () => name);
  const block = (): Expression => constantBlock(`constant ${name}`, () => [address]);
  return { address, bare: lazy(() => shown(block(), () => name)) };
}

export const ARRAY_CLASS = classNamed('array', ANY_COUNT);

const declared = sideTable<object, Class[]>();
const builtIn = new Map<string, Class>();

export function classOf(type: AppliedType, variant: number = 0): Class {
  if (type.kind === 'array') return ARRAY_CLASS;
  if (type.kind !== 'data' && type.kind !== 'dynamic') {
    const slots = type.kind === 'tuple' ? type.args.length : 0;
    return cached(builtIn, type.head, () => classNamed(nameOf(type), slots));
  }

  const classes = cached(declared, type.kind === 'data' ? type.data : type.interface, () => []);
  const of = type.kind === 'data' ? type.data.variants()[variant] : undefined;
  return (classes[variant] ??= of
    ? classNamed(
        nameOf(type, variant),
        constArgumentsOf(type).length + of.fields.length,
        of.tag,
        variant > 0 ? classOf(type) : undefined,
      )
    : classNamed(nameOf(type), 0));
}

/** Of the type, or else of one variant. */
export function nameOf(type: AppliedType, variant?: number): string {
  if (type.kind === 'tuple') return `(${type.args.map(() => '_').join(', ')})`;
  if (type.kind === 'dynamic') return type.interface.print(type.args.map(() => '_'));
  if (type.kind === 'array') return 'array';
  if (type.kind !== 'data') return type.head;
  const { name, form } = type.data;
  const isWhole = form === 'record' || variant === undefined;
  return isWhole ? name : `${name}::${at(type.data.variants(), variant).name}`;
}

export interface ConstArgument {
  readonly parameter: TypeVariable;
  readonly argument: Type;
  readonly type: Type;
}

/** A block keeps these, since under erasure nothing else could tell them to a method. */
export function constArgumentsOf(of: Type): ConstArgument[] {
  if (of.kind !== 'data') return [];
  return zip(of.data.parameters, of.args).flatMap(([parameter, argument]) => {
    const type = parameter.valueType?.();
    return type ? [{ parameter, argument, type }] : [];
  });
}

/** A place. */
export function fieldOf(block: Expression, type: Type, variant: number, index: number): Expression {
  const slot = wordOf(block, 1 + constArgumentsOf(type).length + index);
  const field = type.kind === 'data' ? at(type.data.variants(), variant).fields[index] : undefined;
  return shown(slot, (print) => `${print(block)}.${field?.name ?? index}`);
}
