import type { MethodSignature } from '../../../api-erasure';
import type { Target } from '../../../core/closed-world';
import { isMethod, type Method } from '../../../core/objects';
import type { Type } from '../../../core/types';
import { eraseMethod } from '../../../strategies/erasure/erase';
import type { InstanceName } from '../../language';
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
  return isBridge(method) ? `${name} [bridge]` : name;
}

function isBridge({ origin, form }: Method): boolean {
  return origin === 'derived' && form === 'virtual';
}

/** For a strategy that keeps type arguments: `Box<String>.map<Integer>`, and `(Mapper)` if overloaded. */
export function nameInstance({ function: method, typeArgs }: Target): InstanceName {
  if (!isMethod(method)) throw new Error('internal error: not a Java method');
  const shown = typeArgs.map(showType);
  const count = method.form === 'static' ? 0 : method.owner.parameters.length;
  const angled = (args: string[]): string => (args.length > 0 ? `<${args.join(', ')}>` : '');
  const owner = method.owner.name + angled(shown.slice(0, count));
  const namesakes = method.owner.methods().filter(({ name }) => name === method.name);
  const isPlain = namesakes.length <= 1 && !isBridge(method);
  const rest = isPlain ? '' : symbolName(method).slice(keyOf(method).length);
  return {
    function: keyOf(method),
    arguments: shown.length > 0 ? shown.join(', ') : null,
    label: `${owner}.${method.name}${angled(shown.slice(count))}${rest}`,
  };
}
