/**
 * Core's types. Anything but a variable is a head applied to arguments, so that substitution,
 * matching and unification need no case for each kind.
 */
import { at, copyWith } from '../support';
import type { AssociatedType, DataDeclaration } from './declarations';
import type { ObjectClass } from './objects';
import type { DynamicInterface } from './pointer-expressions';

/** Variables are told apart by identity. */
export interface TypeVariable {
  readonly kind: 'variable';
  readonly name: string;
  /** Whether it may stand for `str`, a slice or a dynamic type, which exist only behind a reference. */
  readonly maybeUnsized: boolean;
  /** Only a variable that stands for a type of objects has them. */
  readonly bounds?: Bounds;
  /** If it stands for a value, as `const N: usize` does, the type of that value. */
  valueType?(): Type | null;
}

export interface Bounds {
  upper(): Type;
  readonly lower: Type | null;
}

interface Applied<Kind extends string, Args extends readonly Type[] = readonly []> {
  readonly kind: Kind;
  /** Equal exactly when two types agree in everything but their arguments. */
  readonly head: string;
  readonly args: Args;
}

export type IntegerBits = 8 | 16 | 32 | 64 | 128;
export type IntType = Applied<'int'> & { readonly bits: IntegerBits; readonly signed: boolean };
export type FloatType = Applied<'float'> & { readonly bits: 32 | 64 };
export type ReferenceType = Applied<'reference', readonly [Type]> & { readonly mutable: boolean };
export type DataType = Applied<'data', readonly Type[]> & { readonly data: DataDeclaration };
/** An associated type of a class, at the class's arguments: `<T as Add<U>>::Output`. */
export type Projection = Applied<'projection', readonly Type[]> & {
  readonly member: AssociatedType;
};
/** A value that stands where a type does, as the 3 in `[u8; 3]`. Its head is its spelling. */
export type ValueArgument = Applied<'value'> & { readonly value: bigint };

/** Some type that is known only by its interface. */
export type DynamicType = Applied<'dynamic', readonly Type[]> & {
  readonly interface: DynamicInterface;
};

/**
 * In a shared body, it takes the place of all the types that have its shape. Its arguments take the
 * place of their associated types, `members`. No front end writes it.
 */
export type StandIn = Applied<'standIn', readonly Type[]> & {
  readonly shape: Shape;
  readonly members: readonly AssociatedType[];
};

/** All that a shared body knows of a type. */
export interface Shape {
  readonly name: string;
  readonly size: number;
  /** If not, it may be either. */
  readonly isReference: boolean;
}

/** A reference to an object. Without arguments, a generic class makes a *raw* type. */
export type ObjectType = Applied<'object', readonly Type[]> & { readonly class: ObjectClass };
/** An argument of an object type that is known only by one bound. */
export type Wildcard = Applied<'wildcard', readonly [Type]> & { readonly side: 'upper' | 'lower' };

export type AppliedType =
  | IntType
  | FloatType
  | Applied<'bool'>
  | Applied<'char'>
  | Applied<'str'>
  | Applied<'never'>
  | Applied<'tuple', readonly Type[]>
  | Applied<'array', readonly [element: Type, length: Type]>
  | Applied<'slice', readonly [Type]>
  | ReferenceType
  | DataType
  | Projection
  | ValueArgument
  | DynamicType
  | StandIn
  /** The types of the parameters, and then that of the result. */
  | Applied<'functionPointer', readonly Type[]>
  | ObjectType
  /** A reference to an array that is an object, and knows its length and its element type. */
  | Applied<'objectArray', readonly [Type]>
  | Wildcard
  /** Of objects that have all these types. */
  | Applied<'intersection', readonly Type[]>
  | Applied<'null'>
  /** From a thunk of its first argument to its second. Like a data type, it may lack its last ones. */
  | Applied<'function', readonly Type[]>
  | Applied<'thunk', readonly [Type]>
  /** A variable that stands for a type constructor, with one more argument: the `f a` of `fmap`. */
  | Applied<'application', readonly [Type, Type]>;

export type Type = TypeVariable | AppliedType;

export function int(head: string, bits: IntegerBits, signed: boolean): IntType {
  return { kind: 'int', head, args: [], bits, signed };
}

export function float(head: string, bits: 32 | 64): FloatType {
  return { kind: 'float', head, args: [], bits };
}

export function tuple(args: readonly Type[]): AppliedType {
  return { kind: 'tuple', head: `(${args.length})`, args };
}

export function array(element: Type, length: Type): AppliedType {
  return { kind: 'array', head: '[;]', args: [element, length] };
}

export function slice(element: Type): AppliedType {
  return { kind: 'slice', head: '[]', args: [element] };
}

export function reference(target: Type, mutable: boolean): ReferenceType {
  return { kind: 'reference', head: mutable ? '&mut' : '&', args: [target], mutable };
}

export function dataType(data: DataDeclaration, args: readonly Type[]): DataType {
  return { kind: 'data', head: data.id, args, data };
}

export function projection(member: AssociatedType, args: readonly Type[]): Projection {
  return { kind: 'projection', head: `${member.owner.id}::${member.name}`, args, member };
}

export function valueArgument(value: bigint, spelling: string = String(value)): ValueArgument {
  return { kind: 'value', head: spelling, args: [], value };
}

export function dynamicType(of: DynamicInterface, args: readonly Type[]): DynamicType {
  return { kind: 'dynamic', head: `dyn ${of.id}`, args, interface: of };
}

export function standIn(
  shape: Shape,
  members: readonly AssociatedType[],
  args: readonly Type[],
): StandIn {
  const head = [shape.name, ...members.map(({ owner, name }) => `${owner.id}::${name}`)].join();
  return { kind: 'standIn', head, args, shape, members };
}

export function functionPointer(parameters: readonly Type[], result: Type): AppliedType {
  return {
    kind: 'functionPointer',
    head: `fn/${parameters.length}`,
    args: [...parameters, result],
  };
}

export function objectType(owner: ObjectClass, args: readonly Type[]): ObjectType {
  return { kind: 'object', head: `${owner.id}/${args.length}`, args, class: owner };
}

export function objectArray(element: Type): AppliedType {
  return { kind: 'objectArray', head: 'object[]', args: [element] };
}

export function wildcard(side: Wildcard['side'], bound: Type): Wildcard {
  return { kind: 'wildcard', head: `?${side}`, args: [bound], side };
}

export function intersection(args: readonly Type[]): AppliedType {
  return { kind: 'intersection', head: `&${args.length}`, args };
}

export function functionType(argument: Type, result: Type): AppliedType {
  return { kind: 'function', head: '->', args: [argument, result] };
}

export function thunkOf(value: Type): AppliedType {
  return { kind: 'thunk', head: 'thunk', args: [value] };
}

export function applyType(constructor: Type, argument: Type): AppliedType {
  if (constructor.kind === 'data' || constructor.kind === 'function') {
    return withArguments(constructor, [...constructor.args, argument]);
  }
  return { kind: 'application', head: '@', args: [constructor, argument] };
}

/** A type with arguments, as its last one and the rest. */
export function splitLast(type: Type): [constructor: Type, argument: Type] | null {
  if (type.kind === 'application') return [type.args[0], type.args[1]];
  if ((type.kind !== 'data' && type.kind !== 'function') || type.args.length === 0) return null;
  return [withArguments(type, type.args.slice(0, -1)), at(type.args, type.args.length - 1)];
}

export const NULL: AppliedType = { kind: 'null', head: 'null', args: [] };
export const BOOL: AppliedType = { kind: 'bool', head: 'bool', args: [] };
export const CHAR: AppliedType = { kind: 'char', head: 'char', args: [] };
export const STR: AppliedType = { kind: 'str', head: 'str', args: [] };
export const NEVER: AppliedType = { kind: 'never', head: '!', args: [] };
export const UNIT = tuple([]);
/** The type of lengths and indices. */
export const SIZE = int('usize', 64, false);
/** Any value at all, under a strategy that gives every type one representation. */
export const WORD = int('word', 64, true);
export const TEXT = reference(STR, false);

export function isUnsized(type: Type): boolean {
  return type.kind === 'str' || type.kind === 'slice' || type.kind === 'dynamic';
}

export function isScalar({ kind }: Type): boolean {
  return kind === 'int' || kind === 'float' || kind === 'bool' || kind === 'char';
}

export function rangeOf({ bits, signed }: IntType): { min: bigint; max: bigint } {
  const count = 1n << BigInt(bits);
  return signed ? { min: -count / 2n, max: count / 2n - 1n } : { min: 0n, max: count - 1n };
}

/** Returns the same object when no argument changes, which keeps shared subterms shared. */
export function mapArguments<T extends AppliedType>(type: T, change: (arg: Type) => Type): T {
  const before: readonly Type[] = type.args;
  let args: Type[] | null = null;
  for (let index = 0; index < before.length; index++) {
    const arg = at(before, index);
    const changed = change(arg);
    if (changed !== arg) (args ??= before.slice())[index] = changed;
  }
  return args ? (withArguments(type, args) as T) : type;
}

/** The commonest kinds are written out, which is several times faster than copying. */
function withArguments(type: AppliedType, args: readonly Type[]): AppliedType {
  switch (type.kind) {
    case 'data':
      return { kind: 'data', head: type.head, args, data: type.data };
    case 'object':
      return { kind: 'object', head: type.head, args, class: type.class };
    case 'reference':
      return reference(at(args, 0), type.mutable);
    case 'function':
    case 'tuple':
      return { kind: type.kind, head: type.head, args };
    case 'thunk':
      return thunkOf(at(args, 0));
    default:
      return copyWith<{ args: readonly Type[] }>(type, { args }) as AppliedType;
  }
}

export type Substitution = ReadonlyMap<TypeVariable, Type>;

export const NO_BINDINGS: Substitution = new Map();

export function substitution(
  parameters: readonly TypeVariable[],
  args: readonly Type[],
): Substitution {
  if (parameters.length === 0) return NO_BINDINGS;
  const bindings = new Map<TypeVariable, Type>();
  parameters.forEach((parameter, index) => bindings.set(parameter, at(args, index)));
  return bindings;
}

export function substitute(type: Type, bindings: Substitution): Type {
  if (type.kind === 'variable') return bindings.get(type) ?? type;
  if (bindings.size === 0 || type.args.length === 0) return type;
  const result = mapArguments(type, (arg) => substitute(arg, bindings));
  return result.kind === 'application' && result !== type ? applyType(...result.args) : result;
}

export function sameType(left: Type, right: Type): boolean {
  if (left === right) return true;
  if (left.kind === 'variable' || right.kind === 'variable') return false;
  return left.head === right.head && left.args.every((arg, i) => sameType(arg, at(right.args, i)));
}

export function someSubterm(type: Type, test: (part: Type) => boolean): boolean {
  return test(type) || (type.kind !== 'variable' && type.args.some((a) => someSubterm(a, test)));
}

/** The fields of a tuple, or of one variant of a data type. */
export function fieldTypes(type: Type, variant: number): readonly Type[] {
  if (type.kind === 'tuple') return type.args;
  if (type.kind !== 'data') throw new Error(`internal error: a ${type.kind} has no fields`);
  const bindings = substitution(type.data.parameters, type.args);
  return at(type.data.variants(), variant).fields.map((field) => substitute(field.type, bindings));
}

export function fieldType(type: Type, variant: number, index: number): Type {
  if (type.kind !== 'data') return at(fieldTypes(type, variant), index);
  const field = at(at(type.data.variants(), variant).fields, index);
  return substitute(field.type, substitution(type.data.parameters, type.args));
}

/** What a reference points at, or what an array, a slice or a thunk holds. */
export function elementOf(type: Type): Type {
  switch (type.kind) {
    case 'reference':
    case 'array':
    case 'slice':
    case 'objectArray':
    case 'thunk':
      return type.args[0];
    default:
      throw new Error(`internal error: a ${type.kind} has no element type`);
  }
}
