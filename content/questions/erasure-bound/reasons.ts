/** Why a variable, and each type of the signature, erases as it does. */
import type { ErasedMethod } from '@specimen/compiler';
import { elementOf, typesOf } from '../../kit/java/types';
import { at } from '../../kit/lists';
import { code, sentences } from '../../kit/prose';
import { isVariable, variableNamed, variablesNamed, type TypeParameter } from './model';

/** The variable that the type is, or is an array of. */
export function bareVariableOf(method: ErasedMethod, type: string): TypeParameter | null {
  const element = elementOf(type);
  return isVariable(method, element) ? variableNamed(method, element) : null;
}

function nameOf(method: ErasedMethod, variable: TypeParameter): string {
  const namesakes = variablesNamed(method, variable.name);
  if (namesakes.length === 1) return code(variable.name);
  return `The ${variable === namesakes[0] ? 'class' : 'method'}’s ${code(variable.name)}`;
}

export function reasonForVariable(method: ErasedMethod, variable: TypeParameter): string {
  const { bounds, erasure } = variable;
  const [first] = bounds;
  const name = nameOf(method, variable);
  if (!first) return `${name} has no bound, so it erases to \`Object\`.`;
  if (isVariable(method, first)) {
    // A class's variable cannot see the method's.
    const [outer, inner] = variablesNamed(method, first);
    const isHidden = inner !== undefined && outer?.erasure === erasure;
    return `${name} is bounded by ${isHidden ? 'the class’s ' : ''}${code(first)}, so it erases as that does, to ${code(erasure)}.`;
  }
  const bound = bounds.length > 1 ? 'the leftmost of its bounds' : 'its bound';
  const stripped = !first.includes('<') ? '' : `, without the type argument: ${code(erasure)}`;
  return `${name} erases to ${bound}, ${code(first)}${stripped}.`;
}

/** For the result, and then for each parameter. */
export function reasonsForTypes(method: ErasedMethod): string[] {
  return typesOf(method.declared).map((type, index) => {
    const erased = code(at(typesOf(method.erased), index));
    const variable = bareVariableOf(method, type);
    if (!variable) {
      return type.includes('<')
        ? `${code(type)} loses all that is in its angle brackets, which leaves ${erased}.`
        : `${code(type)} has nothing to erase.`;
    }
    return sentences(
      reasonForVariable(method, variable),
      type !== variable.name && `An array of it is ${erased}.`,
    );
  });
}

export function positionName(index: number): string {
  return index === 0 ? 'The result' : `Parameter ${index}`;
}
