import type { MethodSignature } from '../../../api-erasure';
import type { Method } from '../../../core/objects';
import type { Type } from '../../../core/types';
import { eraseMethod } from '../../../strategies/erasure/erase';
import { binaryName, descriptorOf, showErased, showType } from '../symbols/naming';

export function keyOf({ owner, name }: Method): string {
  return `${binaryName(owner)}.${name}`;
}

/** Without the receiver. */
export function parametersOf(method: Method): readonly Type[] {
  return method.signature().parameters.slice(method.form === 'static' ? 0 : 1);
}

function signatureOf(method: Method, show: (type: Type) => string): MethodSignature {
  return {
    owner: binaryName(method.owner),
    name: method.name,
    parameters: parametersOf(method).map((type) => show(type)),
    result: show(method.signature().result),
  };
}

export function declaredSignature(method: Method): MethodSignature {
  return signatureOf(method, showType);
}

export function erasedSignature(method: Method): MethodSignature {
  return signatureOf(eraseMethod(method), showErased);
}

export function methodDescriptor(method: Method): string {
  const erased = eraseMethod(method);
  const parameters = parametersOf(erased).map(descriptorOf);
  return `(${parameters.join('')})${descriptorOf(erased.signature().result)}`;
}

/** The name of its machine code: `Box.set(Object)`. A bridge may differ only in its result. */
export function symbolName(method: Method): string {
  const { parameters } = erasedSignature(method);
  const name = `${keyOf(method)}(${parameters.join(', ')})`;
  return method.origin === 'derived' && method.form === 'virtual' ? `${name} [bridge]` : name;
}
