/** Resolves the types that a program writes. Synonyms are expanded on the way. */
import { applyType, someSubterm, type Type, type TypeVariable } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { plural, zip } from '../../../support';
import { rigid } from '../infer/unification';
import { showPredicate } from '../report/naming';
import type * as ast from '../syntax/ast';
import { namesIn } from '../syntax/variables';
import { checkSchemeKinds } from '../validate/kinds';
import { ClassItem } from './classes';
import { DataItem } from './data';
import type { Module } from './module';
import type { Predicate, Scheme } from './variable';

export type TypeScope = ReadonlyMap<string, Type>;

export function resolveType(module: Module, scope: TypeScope, syntax: ast.Type): Type {
  const head = syntax.kind === 'apply' ? syntax.head : syntax;
  const args =
    syntax.kind === 'apply' ? syntax.args.map((arg) => resolveType(module, scope, arg)) : [];
  if (head.kind === 'apply') return args.reduce<Type>(applyType, resolveType(module, scope, head));
  const { name } = head;
  if (head.kind === 'variable') {
    const variable =
      scope.get(name.text) ?? invalid(name.span, `not in scope: type variable \`${name.text}\``);
    return args.reduce<Type>(applyType, variable);
  }

  const item = module.findType(name);
  if (item instanceof DataItem) return item.applyTo(args);
  if (item instanceof ClassItem) {
    return invalid(name.span, `expected a type, but \`${name.text}\` is a class`);
  }
  const { binders, type } = item.syntax;
  if (args.length < binders.length) {
    invalid(
      syntax.span,
      `the type synonym \`${name.text}\` should have ${plural(binders.length, 'argument')}`,
    );
  }
  const inner = new Map(
    zip(
      binders.map((one) => one.name.text),
      args,
    ),
  );
  return args.slice(binders.length).reduce<Type>(applyType, resolveType(item.module, inner, type));
}

export function resolveClass(module: Module, name: ast.Name): ClassItem {
  const item = module.findType(name);
  return item instanceof ClassItem
    ? item
    : invalid(name.span, `expected a class, but \`${name.text}\` is a type`);
}

export function resolvePredicate(
  module: Module,
  scope: TypeScope,
  syntax: ast.Assertion,
): Predicate {
  return {
    class: resolveClass(module, syntax.class),
    type: resolveType(module, scope, syntax.type),
  };
}

export function hasVariableHead(type: Type): boolean {
  return type.kind === 'application' ? hasVariableHead(type.args[0]) : type.kind === 'variable';
}

/** Quantifies over the variables that are not in scope yet. They are rigid from `level` inward. */
export function resolveScheme(
  module: Module,
  outer: TypeScope,
  syntax: ast.Scheme,
  level: number,
): Scheme {
  const { assertions } = syntax.context;
  const mentioned = [...assertions.map(({ type }) => type), syntax.type].flatMap((type) =>
    namesIn(type, 'variable'),
  );
  const names =
    syntax.binders?.map(({ name }) => name) ?? mentioned.filter(({ text }) => !outer.has(text));
  const variables = [...new Set(names.map(({ text }) => text))].map((name) => rigid(name, level));
  const scope = withVariables(outer, variables);
  const context = assertions.map((one) => resolvePredicate(module, scope, one));
  const type = resolveType(module, scope, syntax.type);
  if (module.isLibrary) return { variables, context, type };

  checkSchemeKinds(module, syntax);
  const isAmbiguous = (part: Type): boolean =>
    variables.some((one) => one === part) && !someSubterm(type, (other) => other === part);
  for (const [{ span }, predicate] of zip(assertions, context)) {
    const shown = `\`${showPredicate(predicate)}\``;
    if (!hasVariableHead(predicate.type) && !module.has('FlexibleContexts')) {
      invalid(span, `the constraint ${shown} needs the extension \`FlexibleContexts\``);
    }
    if (someSubterm(predicate.type, isAmbiguous)) {
      invalid(
        span,
        `the constraint ${shown} is ambiguous: its variable does not occur in the type`,
      );
    }
  }
  return { variables, context, type };
}

export function withVariables(outer: TypeScope, variables: readonly TypeVariable[]): TypeScope {
  return new Map([...outer, ...variables.map((one) => [one.name, one] as const)]);
}
