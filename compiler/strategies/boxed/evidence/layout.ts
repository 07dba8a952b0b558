/**
 * What a dictionary holds. It is a block of words:
 *
 *     the address of its table, a box for each demand of its instance, the dictionaries of its context
 *
 * A *table* is a constant, one for each instance. It starts with its own address, so it is itself the
 * dictionary of an instance that needs nothing. Then comes the code that gives each superclass's
 * dictionary, and that of each method. All of it takes the dictionary as its first argument.
 *
 * The record of a vtable is laid out in the same way, and so is a function pointer, after its class.
 */
import type { ClassDeclaration, FunctionDeclaration } from '../../../core/declarations';
import type { Expression } from '../../../core/expressions';
import { sideTable } from '../../../side-table';
import { cached } from '../../../support';
import { methodsOf } from '../../dictionary/records';
import { codeOf, constantBlock, functionOf, GENERATED, wordOf } from '../../words/build';
import { unreachable } from '../build';
import { shown } from '../notation';
import { WORD } from '../../../core/types';

const selections = sideTable<ClassDeclaration, FunctionDeclaration[]>();

/** What a table's code for a superclass is filed under, so that it is linked only if it is called. */
export function selectionOf(owner: ClassDeclaration, index: number): FunctionDeclaration {
  const name = `${owner.name}::${owner.superclasses()[index]?.class.name}`;
  return (cached(selections, owner, () => [])[index] ??= functionOf(
    name,
    { origin: 'prelude', span: GENERATED },
    () => ({ parameters: [], value: unreachable(WORD) }),
  ));
}

export function tableOf(name: string, words: () => readonly Expression[]): Expression {
  const table: Expression = constantBlock(name, () => [table, ...words()]);
  return shown(table, () => name);
}

export interface TableCode {
  superclass(index: number): FunctionDeclaration;
  method(method: FunctionDeclaration): FunctionDeclaration;
}

export function classTable(name: string, owner: ClassDeclaration, code: TableCode): Expression {
  return tableOf(name, () => [
    ...owner.superclasses().map((_, i) => codeOf(code.superclass(i), selectionOf(owner, i))),
    ...methodsOf(owner).map((method) => codeOf(code.method(method), method)),
  ]);
}

export function superclassCode(dictionary: Expression, index: number): Expression {
  return wordOf(wordOf(dictionary, 0), 1 + index);
}

export function methodCode(
  dictionary: Expression,
  owner: ClassDeclaration,
  method: FunctionDeclaration,
): Expression {
  const index = owner.superclasses().length + methodsOf(owner).indexOf(method);
  return wordOf(wordOf(dictionary, 0), 1 + index);
}
