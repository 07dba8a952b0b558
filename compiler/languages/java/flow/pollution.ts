/**
 * Whether a program could *pollute the heap*: put a value where its type does not belong, so that a
 * cast which erasure inserts fails later. It errs toward saying yes. There are four ways:
 *
 * - a raw type;
 * - a cast to a type that cannot be checked in full;
 * - an array that the compiler makes for a parameter such as `T...`, which is not really a `T[]`;
 * - a generic class that compares itself, handed to library code that casts to `Comparable`.
 */
import { isReifiable } from '../../../classes/relations';
import { ancestorsOf, symbolOf, type MethodSymbol } from '../../../classes/symbols';
import type { Expression } from '../../../core/expressions';
import type { Method, ObjectClass } from '../../../core/objects';
import { isRaw, parentsOf } from '../../../core/subtyping';
import type { Type } from '../../../core/types';
import { descendantsOf } from '../../../core/walk';

/** The library's methods that may compare by `Comparable`. */
const ORDERING = /sort|binarySearch|Order|^(min|max)$/;

export function mayPolluteHeap(classes: readonly ObjectClass[]): boolean {
  const methods = classes.flatMap((owner) => owner.methods());
  const nodes = methods.flatMap((method) => {
    const body = method.body();
    return body ? descendantsOf(body.value) : [];
  });
  const declared = [
    ...classes.flatMap((owner) => [...parentsOf(owner), ...owner.fields().map(({ type }) => type)]),
    ...methods.flatMap(typesIn),
  ];
  return (
    declared.some(mentionsRawType) ||
    nodes.some(isUnchecked) ||
    classes
      .flatMap((owner) => [...symbolOf(owner).declaredMethods(), ...symbolOf(owner).constructors()])
      .some(takesGenericVarargs) ||
    (classes.some(isGenericComparable) && nodes.some(usesNaturalOrder))
  );
}

function typesIn(method: Method): Type[] {
  const { typeParameters, parameters, result } = method.signature();
  const bounds = typeParameters.flatMap((one) => one.bounds?.upper() ?? []);
  return [...bounds, ...parameters.slice(method.form === 'static' ? 0 : 1), result];
}

/** The raw type in `Class<List>` is harmless, since no value has it. */
function mentionsRawType(type: Type): boolean {
  if (type.kind === 'variable') return false;
  if (type.kind === 'object' && type.class.runtimeName === 'java.lang.Class') return isRaw(type);
  return isRaw(type) || type.args.some(mentionsRawType);
}

/** Every use of a reference that the source has is a `cast`, to whatever its context needs. */
function isUnchecked(node: Expression): boolean {
  switch (node.kind) {
    case 'cast':
      if (node.context === 'written' && !isReifiable(node.target)) return true;
      return [node.target, node.value.type].some(mentionsRawType);
    case 'invoke':
      return node.typeArgs.some(mentionsRawType) || mentionsRawType(node.type);
    case 'new':
    case 'newArray':
      return mentionsRawType(node.type);
    default:
      return false;
  }
}

function takesGenericVarargs(method: MethodSymbol): boolean {
  return method.isVariadic && !method.header().parameters.slice(-1).every(isReifiable);
}

function isGenericComparable(owner: ObjectClass): boolean {
  const isComparable = ({ runtimeName }: ObjectClass): boolean =>
    runtimeName === 'java.lang.Comparable';
  return owner.parameters.length > 0 && ancestorsOf(owner).some(isComparable);
}

function usesNaturalOrder(node: Expression): boolean {
  return node.kind === 'invoke' && node.method.owner.inPrelude && ORDERING.test(node.method.name);
}
