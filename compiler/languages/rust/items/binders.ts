/**
 * The one place where lifetimes show in the name of an instance: `fn(&str)` and `dyn Fn(&str)` are
 * *higher-ranked*, and a symbol has `for<'a> fn(&'a str)`. That is another type than `fn(&'static str)`,
 * or than `fn(T)` at `&str`, but we keep no lifetimes to tell them apart.
 *
 * So every reference in such a signature is printed as if its lifetime were left out. That is right if
 * each type in the source that it could have come from has just those references, and names no lifetime.
 */
import { mapArguments, type AppliedType, type Type } from '../../../core/types';
import { textOf, type Span } from '../../../diagnostics/source';
import { at, reachable } from '../../../support';
import { callKindOf } from '../synthetic/callable';
import { objectOf } from '../synthetic/trait-object';
import { DataItem } from './items';
import type { Print } from './naming';

/** A function pointer or a `dyn`, as some part of the source gives it. */
export interface WrittenType {
  readonly type: Type;
  /** `null` for the common type of several functions. */
  readonly span: Span | null;
}

const LIFETIMES = [...'abcdefgh'].map((letter) => `'${letter}`);

/** The prelude declares no lifetimes, but these types have none in the real library either. */
const OWNING =
  /^std::(option::Option|result::Result|vec::Vec|boxed::Box|rc::Rc|string::String|cmp::|ranges::|num::|fmt::Error)/;

function hasSignature(type: Type): type is AppliedType & { kind: 'functionPointer' | 'dynamic' } {
  return (
    type.kind === 'functionPointer' ||
    (type.kind === 'dynamic' && callKindOf(objectOf(type).trait) !== undefined)
  );
}

function partsOf(types: readonly Type[]): Type[] {
  return [...reachable(types, (type) => (type.kind === 'variable' ? [] : type.args))];
}

/** Counts each occurrence, and gives up at `limit`. */
function referencesIn(types: readonly Type[], limit: number = LIFETIMES.length + 1): number {
  let count = 0;
  for (const type of types) {
    if (count >= limit || type.kind === 'variable' || !hasReference(type)) continue;
    count += Number(type.kind === 'reference');
    count += referencesIn(type.args, limit - count);
  }
  return count;
}

function hasReference(type: Type): boolean {
  return partsOf([type]).some(({ kind }) => kind === 'reference');
}

/** Whether its references are all that could have a lifetime. */
function isSimple({ args }: AppliedType): boolean {
  return referencesIn(args) <= LIFETIMES.length && !partsOf(args).some(hidesLifetime);
}

function hidesLifetime(type: Type): boolean {
  if (hasSignature(type)) return hasReference(type);
  if (type.kind === 'reference') return type.args[0].kind === 'dynamic';
  if (type.kind !== 'data' || !(type.data instanceof DataItem)) return false;
  const { name, span } = type.data.syntax;
  return type.data.inPrelude
    ? !OWNING.test(type.head)
    : /^\s*<\s*'/.test(textOf({ ...span, start: name.span.end }));
}

export function spellWithBinder(type: Type, print: Print): string | undefined {
  if (!hasSignature(type) || referencesIn(type.args.slice(0, -1)) === 0 || !isSimple(type)) {
    return undefined;
  }
  let count = 0;
  const marked = (part: Type, isResult: boolean): Type => {
    if (part.kind === 'variable' || !hasReference(part)) return part;
    if (part.kind !== 'reference') return mapArguments(part, (arg) => marked(arg, isResult));
    const lifetime = at(LIFETIMES, isResult ? 0 : count++);
    const name = `&${lifetime} ${part.mutable ? 'mut ' : ''}${print(marked(part.args[0], isResult))}`;
    return { kind: 'variable', name, maybeUnsized: false };
  };
  let position = 0;
  const whole = print(mapArguments(type, (arg) => marked(arg, ++position === type.args.length)));
  return whole.replace(/^(dyn )?/, `$1for<${LIFETIMES.slice(0, count).join(', ')}> `);
}

/** A part of these types that rustc may spell otherwise than we do. */
export function doubtfulPart(
  types: readonly Type[],
  written: readonly WrittenType[],
): Type | undefined {
  return partsOf(types).find((type) => {
    if (type.kind !== 'functionPointer' && type.kind !== 'dynamic') return false;
    // rustc orders them by a hash.
    if (type.kind === 'dynamic' && objectOf(type).associatedTypes().length > 1) return true;
    if (!hasReference(type) && isSimple(type)) return false;
    const origins = written.filter((one) => mayBecome(one.type, type));
    if (type.kind === 'dynamic' && !callKindOf(objectOf(type).trait)) {
      return origins.some(({ span }) => span && /\bfor\s*</.test(textOf(span)));
    }

    const count = referencesIn(type.args);
    const isPlain = ({ type: origin, span }: WrittenType): boolean => {
      const text = span ? textOf(span).replace(/\+\s*'\w+/g, '') : "'";
      return (
        !text.includes("'") &&
        text.split('&').length - 1 === count &&
        referencesIn([origin]) === count
      );
    };
    return !isSimple(type) || origins.length === 0 || !origins.every(isPlain);
  });
}

function mayBecome(written: Type, closed: Type): boolean {
  if (written.kind === 'variable' || written.kind === 'projection') return true;
  if (closed.kind === 'variable' || written.head !== closed.head) return false;
  return written.args.every((arg, index) => mayBecome(arg, at(closed.args, index)));
}
