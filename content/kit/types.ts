/** Rust types as terms, for generators to plan with and for answers to be compared as. */
import { z } from 'zod';

export interface Type {
  /** An identifier, an array's length, or one of the constructors below. */
  readonly name: string;
  readonly args: readonly Type[];
}

export const typeSchema: z.ZodType<Type> = z.lazy(() =>
  z.object({ name: z.string(), args: z.array(typeSchema) }),
);

export const REFERENCE = '&';
export const MUTABLE_REFERENCE = '&mut';
export const DYN = 'dyn';
export const TUPLE = '()';
export const SLICE = '[]';
export const ARRAY = '[;]';

export function named(name: string, ...args: Type[]): Type {
  return { name, args };
}

export const STR = named(REFERENCE, named('str'));

export function printType({ name, args }: Type): string {
  if (args.length === 0 && name !== TUPLE) return name;
  const inner = args.map(printType).join(name === ARRAY ? '; ' : ', ');
  switch (name) {
    case REFERENCE:
      return `&${inner}`;
    case MUTABLE_REFERENCE:
      return `&mut ${inner}`;
    case DYN:
      return `dyn ${inner}`;
    case TUPLE:
      return args.length === 1 ? `(${inner},)` : `(${inner})`;
    case SLICE:
    case ARRAY:
      return `[${inner}]`;
    default:
      return /^[a-z]/.test(name) ? `${name}::<${inner}>` : `${name}<${inner}>`;
  }
}

/** Replaces each name that has no arguments and an entry in `bindings`. */
export function substitute(type: Type, bindings: ReadonlyMap<string, Type>): Type {
  if (type.args.length === 0) return bindings.get(type.name) ?? type;
  return { name: type.name, args: type.args.map((arg) => substitute(arg, bindings)) };
}

/** Every name in the type, outermost first, with repeats. */
export function namesIn(type: Type): string[] {
  const names: string[] = [];
  const visit = ({ name, args }: Type): void => {
    names.push(name);
    args.forEach(visit);
  };
  visit(type);
  return names;
}

/** Generated programs call their type parameters by one capital letter, and nothing else so. */
export function isParameter(name: string): boolean {
  return /^[A-Z]$/.test(name);
}

export function isStr(type: Type): boolean {
  return type.name === REFERENCE && type.args[0]?.name === 'str';
}

/** How many constructors deep the type is. `&str` reads as one word, so it counts as none. */
export function nestingOf(type: Type): number {
  if (type.args.length === 0 || isStr(type)) return 0;
  return 1 + Math.max(...type.args.map(nestingOf));
}
