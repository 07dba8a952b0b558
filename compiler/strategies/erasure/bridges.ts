/**
 * Bridges keep overriding at work once signatures are erased.
 *
 * Before erasure, `put(String)` overrides the `put(T)` of `Sink<String>`. After it, callers ask for
 * `put(Object)`, which is another selector. A *bridge* has the inherited method's selector, casts
 * its arguments, and calls the implementation:
 *
 *     public void put(Object x) { this.put((String) x); }
 *
 * A class needs none if the method that it has for that selector already is the implementation, or
 * was written with the implementation in sight: in the implementation's class or below.
 */
import type { Override } from '../../api-erasure';
import type { Body, Expression, Local } from '../../core/expressions';
import type { Inherited, Method, ObjectClass } from '../../core/objects';
import { isObjectLike, isSubclass, rawType } from '../../core/subtyping';
import type { Type } from '../../core/types';
import { sideTable } from '../../side-table';
import { at, cached, lazy } from '../../support';
import { eraseMethod, selectorOf } from './erase';

export interface BridgeDecision extends Inherited {
  readonly outcome: Override['outcome'];
  readonly bridge: Method | null;
}

interface ErasedClass {
  readonly methods: readonly Method[];
  readonly bySelector: ReadonlyMap<string, Method>;
  readonly decisions: readonly BridgeDecision[];
}

const erasedClasses = sideTable<ObjectClass, ErasedClass>();

/** The class's own methods, erased, and then its bridges. */
export function erasedMethodsOf(owner: ObjectClass): readonly Method[] {
  return eraseClass(owner).methods;
}

export function bridgeDecisionsOf(owner: ObjectClass): readonly BridgeDecision[] {
  return eraseClass(owner).decisions;
}

function eraseClass(owner: ObjectClass): ErasedClass {
  return cached(erasedClasses, owner, () => {
    const methods = owner.methods().map(eraseMethod);
    const bySelector = new Map(
      methods.filter(({ form }) => form === 'virtual').map((one) => [selectorOf(one), one]),
    );
    const decisions = owner.inherited().map((inherited): BridgeDecision => {
      const selector = selectorOf(inherited.method);
      const outcome = decide(inherited, bySelector.get(selector) ?? lookUpAbove(owner, selector));
      if (outcome !== 'bridged') return { ...inherited, outcome, bridge: null };
      const bridge = bridgeFor(owner, inherited);
      methods.push(bridge);
      bySelector.set(selector, bridge);
      return { ...inherited, outcome, bridge };
    });
    return { methods, bySelector, decisions };
  });
}

function lookUpAbove(owner: ObjectClass, selector: string): Method | undefined {
  for (let up = owner.superclass(); up; up = up.class.superclass()) {
    const found = eraseClass(up.class).bySelector.get(selector);
    if (found) return found;
  }
  return undefined;
}

/** `present` is the method that the class has so far for the inherited method's selector. */
function decide(inherited: Inherited, present: Method | undefined): Override['outcome'] {
  const { method, implementation, isForwarded } = inherited;
  const isServed =
    present !== undefined &&
    present !== eraseMethod(method) &&
    isSubclass(present.owner, implementation.owner);
  if (selectorOf(method) !== selectorOf(implementation)) {
    return isServed ? 'bridged-already' : 'bridged';
  }
  return isForwarded && !isServed ? 'bridged' : 'same-erasure';
}

function bridgeFor(owner: ObjectClass, inherited: Inherited): Method {
  const bridged = eraseMethod(inherited.method).signature();
  const signature = { ...bridged, parameters: [rawType(owner), ...bridged.parameters.slice(1)] };
  return eraseMethod({
    name: inherited.method.name,
    span: owner.span,
    origin: owner.inPrelude ? 'prelude' : 'derived',
    isConstant: false,
    methodOf: null,
    owner,
    form: 'virtual',
    signature: () => signature,
    body: lazy(() =>
      forward(owner, signature.parameters, signature.result, eraseMethod(inherited.implementation)),
    ),
  });
}

function forward(owner: ObjectClass, types: readonly Type[], result: Type, to: Method): Body {
  const span = owner.extent;
  const as = (target: Type, value: Expression): Expression =>
    isObjectLike(target)
      ? {
          kind: 'cast',
          value,
          target,
          context: 'bridge',
          isChecked: false,
          at: span,
          type: target,
          span,
        }
      : value;

  const callee = to.signature();
  const parameters = types.map((type, index): Local => ({
    name: index === 0 ? 'this' : `arg${index}`,
    type,
    mutable: false,
  }));
  const args = parameters.map((local, index) => {
    const value: Expression = { kind: 'local', local, type: local.type, span };
    return index === 0 ? value : as(at(callee.parameters, index), value);
  });
  const call: Expression = {
    kind: 'invoke',
    method: to,
    isVirtual: to.owner === owner,
    typeArgs: [],
    args,
    at: span,
    type: callee.result,
    span,
  };
  return { parameters, value: as(result, call) };
}
