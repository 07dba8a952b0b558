/**
 * Erases the generics from a method, and decides which of its casts must be checked.
 *
 * A value *has* the erasure of the type that its source declares: `box.get()` has `Object`, whatever
 * the box holds. Each `cast` node says what the value's context *needs*. The cast is checked exactly
 * where what the value has is not a subtype of that.
 *
 *     Animal pet = box.get();    →    Animal pet = (Animal) box.get();
 *     Object any = box.get();    →    Object any = box.get();
 *
 * The result is Core again, with no type variable and no type argument left in it.
 */
import type { Signature } from '../../core/declarations';
import type { Body, Expression, Local } from '../../core/expressions';
import { rewritten, type Method } from '../../core/objects';
import { erasureOf, isErasedSubtype } from '../../core/subtyping';
import { elementOf, type Type } from '../../core/types';
import { mapChildren } from '../../core/walk';
import { sideTable } from '../../side-table';
import { cached, copyWith, lazy } from '../../support';

const erasedMethods = sideTable<Method, Method>();
const declaredMethods = sideTable<Method, Method>();
const selectors = sideTable<Method, string>();
const originals = sideTable<Expression, Expression>();

export function eraseMethod(method: Method): Method {
  return cached(erasedMethods, method, () => {
    const erased = rewritten(method, {
      signature: lazy(() => eraseSignature(method.signature())),
      body: lazy(() => {
        const body = method.body();
        return body && eraseBody(body);
      }),
    });
    erasedMethods.set(erased, erased);
    declaredMethods.set(erased, method);
    return erased;
  });
}

/** What a method was before erasure. */
export function declaredMethodOf(method: Method): Method {
  return declaredMethods.get(method) ?? method;
}

/** After erasure, one method overrides another exactly when their selectors are equal. */
export function selectorOf(method: Method): string {
  return cached(selectors, method, () => {
    const { parameters, result } = eraseMethod(method).signature();
    const explicit = method.form === 'static' ? parameters : parameters.slice(1);
    return `${method.name}(${explicit.map(spell).join()})${spell(result)}`;
  });
}

/** What a `cast` or an `invoke` was before erasure. */
export function originalOf<Node extends Expression>(erased: Node): Node {
  return (originals.get(erased) ?? erased) as Node;
}

function spell(type: Type): string {
  if (type.kind === 'variable') return type.name;
  return type.kind === 'objectArray' ? `${spell(type.args[0])}[]` : type.head;
}

function eraseSignature({ parameters, result }: Signature): Signature {
  return {
    typeParameters: [],
    constraints: [],
    parameters: parameters.map(erasureOf),
    result: erasureOf(result),
  };
}

function eraseBody(body: Body): Body {
  const locals = new Map<Local, Local>();
  const eraseLocal = (local: Local): Local =>
    cached(locals, local, () => copyWith(local, { type: erasureOf(local.type) }));

  function erase(original: Expression): Expression {
    const erased = eraseNode(mapChildren(original, erase), eraseLocal);
    if (erased.kind === 'cast' || erased.kind === 'invoke') originals.set(erased, original);
    return erased;
  }
  return { parameters: body.parameters.map(eraseLocal), value: erase(body.value) };
}

/** The node's parts are erased already, and the type of each is what it has. */
function eraseNode(node: Expression, eraseLocal: (local: Local) => Local): Expression {
  switch (node.kind) {
    case 'cast': {
      const target = erasureOf(node.target);
      const isChecked = node.isChecked || !isErasedSubtype(node.value.type, target);
      const type = isChecked || node.context === 'written' ? target : node.value.type;
      return copyWith(node, { target, isChecked, type });
    }
    case 'invoke': {
      const method = eraseMethod(node.method);
      return copyWith(node, { method, typeArgs: [], type: method.signature().result });
    }
    case 'member':
      return copyWith(node, { type: erasureOf(node.field.type) });
    case 'element':
      return copyWith(node, { type: elementOf(node.array.type) });
    case 'local': {
      const local = eraseLocal(node.local);
      return copyWith(node, { local, type: local.type });
    }
    case 'let':
      return copyWith(node, { local: eraseLocal(node.local) });
    case 'sequence':
      return copyWith(node, { type: node.result.type });
    case 'boxing':
      return copyWith(node, { type: node.value.type });
    case 'instanceOf':
      return copyWith(node, { target: erasureOf(node.target) });
    case 'classObject':
      return copyWith(node, { of: erasureOf(node.of), type: erasureOf(node.type) });
    default:
      return copyWith(node, { type: erasureOf(node.type) });
  }
}
