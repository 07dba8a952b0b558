/** A signature's type as GHC prints it: laid out afresh, but with its synonyms unexpanded. */
import { applyType, type Type } from '../../../core/types';
import { zip } from '../../../support';
import { DataItem } from '../entities/data';
import type { Module } from '../entities/module';
import type { Scheme } from '../entities/variable';
import { rigid } from '../infer/unification';
import type * as ast from '../syntax/ast';
import { showScheme } from './naming';

export function showSignature(module: Module, syntax: ast.Scheme, scheme: Scheme): string {
  const context = zip(scheme.context, syntax.context.assertions).map(([predicate, { type }]) => ({
    ...predicate,
    type: unexpanded(module, type),
  }));
  return showScheme({ ...scheme, context, type: unexpanded(module, syntax.type) });
}

/** Only for showing: a synonym becomes a variable of its name. */
function unexpanded(module: Module, syntax: ast.Type, args: readonly Type[] = []): Type {
  if (syntax.kind === 'apply') {
    const own = syntax.args.map((arg) => unexpanded(module, arg));
    return unexpanded(module, syntax.head, [...own, ...args]);
  }
  const item = syntax.kind === 'constructor' && module.findType(syntax.name);
  if (item instanceof DataItem) return item.applyTo(args);
  return args.reduce<Type>(applyType, rigid(syntax.name.text));
}
