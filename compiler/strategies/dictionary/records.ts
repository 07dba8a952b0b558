/**
 * What a dictionary holds. It is a block of words, in this order:
 *
 * 1. for each superclass, a thunk of its dictionary;
 * 2. for each method, its code, which takes the dictionary before its other arguments;
 *
 * and, if its instance has a context:
 *
 * 3. the dictionaries that the instance was applied to;
 * 4. for each method, a word in which it keeps its thunks: the dictionaries that it builds from
 *    those, and its own value if it takes no arguments.
 */
import type {
  ClassDeclaration,
  FunctionDeclaration,
  InstanceDeclaration,
} from '../../core/declarations';
import { int } from '../../core/types';
import { present } from '../../support';

export const DICTIONARY = int('dictionary', 64, true);

export function methodsOf(owner: ClassDeclaration): readonly FunctionDeclaration[] {
  return present(owner.methods?.(), 'methods of a class');
}

export function nameOf(instance: InstanceDeclaration): string {
  return present(instance.name?.(), 'name of an instance');
}

export function selectorName(owner: ClassDeclaration, superclass: number): string {
  return `$p${superclass + 1}${owner.name}`;
}

export function methodWord(owner: ClassDeclaration, method: FunctionDeclaration): number {
  return owner.superclasses().length + methodsOf(owner).indexOf(method);
}

export function contextWord({ head }: InstanceDeclaration, index: number): number {
  return head.class.superclasses().length + methodsOf(head.class).length + index;
}

export function keptWord(instance: InstanceDeclaration, method: FunctionDeclaration): number {
  return (
    contextWord(instance, instance.context.length) + methodsOf(instance.head.class).indexOf(method)
  );
}
