import type { FunctionDeclaration, InstanceDeclaration } from '../../../core/declarations';
import type { Mention } from '../../../core/pointer-expressions';
import type { TypeVariable } from '../../../core/types';

export interface Callee extends Mention {
  /** Whether it is a class's method whose instance is not known here. If not, its body is what runs. */
  readonly isIndirect: boolean;
}

/** Where the evidence names the instance, a method is called directly. */
export function calleeOf({ callee, typeArgs, evidence }: Mention): Callee {
  const [first, ...rest] = evidence;
  const owner = callee.methodOf;
  if (!owner || first?.kind !== 'instance') {
    return { callee, typeArgs, evidence, isIndirect: owner !== null };
  }
  const defined = first.instance.method(callee);
  if (!defined) return { callee, typeArgs, evidence, isIndirect: false };
  return {
    callee: defined,
    typeArgs: [...first.typeArgs, ...typeArgs.slice(owner.parameters.length)],
    evidence: [...first.context, ...rest],
    isIndirect: false,
  };
}

/** Those that a class's method adds to the class's. */
export function ownParameters(method: FunctionDeclaration): readonly TypeVariable[] {
  return method.signature().typeParameters.slice(method.methodOf?.parameters.length);
}

/**
 * What a class's method is in an instance. Its givens are the instance's context, followed by the
 * method's own constraints.
 */
export function methodIn(instance: InstanceDeclaration, method: FunctionDeclaration): Callee {
  const given = (index: number): { kind: 'given'; index: number } => ({ kind: 'given', index });
  const context = instance.context.map((_, index) => given(index));
  const own = method.signature().constraints.slice(1);
  return calleeOf({
    callee: method,
    typeArgs: [...instance.head.args, ...ownParameters(method)],
    evidence: [
      { kind: 'instance', instance, typeArgs: instance.typeParameters, context },
      ...own.map((_, index) => given(context.length + index)),
    ],
  });
}
