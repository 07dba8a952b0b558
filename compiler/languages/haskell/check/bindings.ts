/**
 * Checks the bindings of a `let`, a `where` or the top level.
 *
 * They are split into groups that depend on one another, and checked in order of dependency. A
 * binding with a signature has that type for all its uses, its own included, which is what allows
 * polymorphic recursion. So it can be left out of its group, and checked after the rest.
 */
import type { Expression } from '../../../core/expressions';
import type { Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { at, present } from '../../../support';
import { Definition, type Place } from '../entities/definition';
import { resolveScheme, withVariables } from '../entities/types';
import { emptyUsage, type Usage } from '../report/usage';
import type * as ast from '../syntax/ast';
import { dependencyGroups, type Group } from '../../../dependencies';
import { definedBy, freeIn } from '../syntax/variables';
import { withScope, type Context } from './context';
import { checkAgainstScheme } from './implementations';
import { inferGroup, type Inferred } from './inference';

/** The bindings that are checked together, and what is known of them. */
export interface Block {
  readonly definitions: ReadonlyMap<string, Definition>;
  readonly signatures: ReadonlyMap<string, ast.Signature>;
  /** The context for one binding. At the top level, each has a `Usage` of its own. */
  readonly contextFor: (binding: ast.Binding) => Context;
}

export function declareBindings({ bindings }: ast.Bindings, place: Place): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  for (const binding of bindings) {
    const arity = binding.kind === 'function' ? at(binding.clauses, 0).patterns.length : 0;
    for (const { text, span } of definedBy(binding)) {
      if (definitions.has(text)) invalid(span, `multiple declarations of \`${text}\``);
      definitions.set(text, new Definition(text, binding.span, arity, place));
    }
  }
  return definitions;
}

export function checkLocalBindings(
  cx: Context,
  syntax: ast.Bindings,
): { inner: Context; emit: () => Expression[] } {
  if (syntax.fixities[0]) unsupported(syntax.fixities[0].name.span, 'a local fixity declaration');
  const definitions = declareBindings(syntax, { origin: cx.module.place.origin, isLocal: true });
  const inner = withScope(cx, definitions);
  const groups = checkBindings(inner, syntax, definitions, () => inner);
  return {
    inner,
    emit: () =>
      groups.flatMap(({ members, forced }) => [
        Definition.define(members, at(members, 0).span),
        ...forced.map((emit) => emit()),
      ]),
  };
}

/** Gives each binding its usage, and returns every definition that was made, hidden ones included. */
export function checkTopLevel(cx: Context, usages: Map<ast.Binding, Usage>): Definition[] {
  const { syntax, definitions } = cx.module;
  for (const binding of syntax.values.bindings) usages.set(binding, emptyUsage());
  const contextFor = (binding: ast.Binding): Context => ({
    ...cx,
    usage: usages.get(binding) ?? null,
  });
  const groups = checkBindings(cx, syntax.values, definitions, contextFor);
  const strict = groups.find(({ forced }) => forced.length > 0);
  if (strict) invalid(at(strict.members, 0).span, 'a bang pattern is not allowed at the top level');
  return groups.flatMap(({ members }) => members);
}

function checkBindings(
  cx: Context,
  syntax: ast.Bindings,
  definitions: ReadonlyMap<string, Definition>,
  contextFor: Block['contextFor'],
): Inferred[] {
  const signatures = new Map<string, ast.Signature>();
  for (const signature of syntax.signatures) {
    const { text, span } = signature.name;
    if (signatures.has(text)) invalid(span, `duplicate type signatures for \`${text}\``);
    const definition =
      definitions.get(text) ?? invalid(span, `the type signature for \`${text}\` lacks a binding`);
    const scheme = resolveScheme(cx.module, cx.typeVariables, signature.scheme, cx.level + 1);
    definition.declare(scheme);
    signatures.set(text, signature);
  }

  const block = { definitions, signatures, contextFor };
  const isDeclared = (binding: ast.Binding): boolean =>
    binding.kind === 'function' && signatures.has(binding.name.text);
  return groupsOf(cx, syntax.bindings).map(({ members }) => {
    const inferred = groupsOf(
      cx,
      members.filter((one) => !isDeclared(one)),
    ).map((group) => inferGroup(cx, block, group));
    const declared = members.flatMap((one) =>
      one.kind === 'function' && isDeclared(one) ? checkDeclared(block, one) : [],
    );
    return {
      members: [...inferred.flatMap((one) => one.members), ...declared],
      forced: inferred.flatMap((one) => one.forced),
    };
  });
}

function groupsOf(cx: Context, bindings: readonly ast.Binding[]): Group<ast.Binding>[] {
  const owners = new Map(
    bindings.flatMap((binding) => definedBy(binding).map(({ text }) => [text, binding] as const)),
  );
  const isHere = (name: ast.Name): boolean =>
    !name.qualifier || (!cx.scope && cx.module.canMeanOwn(name));
  return dependencyGroups(bindings, (binding) =>
    freeIn(binding)
      .filter(isHere)
      .flatMap(({ text }) => owners.get(text) ?? []),
  );
}

function checkDeclared(
  { definitions, signatures, contextFor }: Block,
  binding: ast.FunctionBinding,
): Definition {
  const cx = contextFor(binding);
  const definition = present(definitions.get(binding.name.text), 'definition');
  const hasForall = signatures.get(binding.name.text)?.scheme.binders;
  const typeVariables = cx.module.has('ScopedTypeVariables')
    ? withVariables(cx.typeVariables, hasForall ? definition.scheme().variables : [])
    : new Map<string, Type>();
  definition.code = checkAgainstScheme({ ...cx, typeVariables }, definition, binding);
  return definition;
}
