/**
 * Infers the types of a group of bindings that have no signatures, and generalises them.
 *
 * Within the group each has a single type, so a recursive call passes no dictionary. If the group
 * turns out to take some, its equations become local functions inside the one that takes them:
 *
 *     count xs = ... count rest ...    →    count $dNum = let count xs = ... count rest ... in count
 *
 * Several functions that call one another share one such wrapper, which returns them in a tuple.
 */
import type { Expression } from '../../../core/expressions';
import type { Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { at, present } from '../../../support';
import { Definition, type Code } from '../entities/definition';
import { monomorphic, splitFunction, type Call, type Variable } from '../entities/variable';
import type { Givens, Proof, Wanted } from '../infer/entailment';
import { generalise } from '../infer/generalisation';
import { isOrderSure } from '../infer/solver-order';
import { known, settled, unify, Unknown, variablesOf } from '../infer/unification';
import type * as ast from '../syntax/ast';
import type { Group } from '../../../dependencies';
import { tupleName } from '../syntax/shorthands';
import { definedBy } from '../syntax/variables';
import { applyHead, instantiate } from './applications';
import type { Block } from './bindings';
import { applyTo, after, sharingAll, suspend } from './build';
import { checkClauses } from './clauses';
import type { Context, Emit } from './context';
import { Matcher, partOf, tupleOf } from './matching';
import { checkPattern, type Bound } from './patterns';

export interface Inferred {
  readonly members: readonly Definition[];
  /** What a bang pattern evaluates once they are defined. */
  readonly forced: readonly Emit[];
}

interface Member {
  readonly binding: ast.FunctionBinding;
  readonly cx: Context;
  readonly definition: Definition;
  readonly type: Type;
  /** What the group's own uses call, if the group takes dictionaries. */
  readonly inner: Definition;
}

export function inferGroup(outer: Context, block: Block, group: Group<ast.Binding>): Inferred {
  const functions = group.members.filter((one) => one.kind === 'function');
  if (functions.length < group.members.length) {
    return inferPatternGroup(outer, block, group.members);
  }

  const givens: Givens = { outer: outer.givens, predicates: [], owner: null };
  const wanted: Wanted[] = [];
  const members = functions.map((binding): Member => {
    const definition = present(block.definitions.get(binding.name.text), 'definition');
    const { name, span, arity, place } = definition;
    const type = new Unknown(outer.level + 1);
    const inner = new Definition(name, span, arity, { ...place, isLocal: true });
    inner.declare(monomorphic(type));
    definition.recursive = recursiveUse(definition, inner);
    return {
      binding,
      cx: { ...block.contextFor(binding), level: outer.level + 1, givens, wanted },
      definition,
      type,
      inner,
    };
  });
  const lateTypes = outer.late.watch(outer.level);
  for (const { cx, binding, type, inner } of members) {
    inner.code = checkClauses(cx, binding.clauses, type, `function ${inner.name}`);
  }
  const types = members.map(({ type }) => type);
  settle(outer, givens, wanted, types);

  const isRestricted =
    !outer.module.has('NoMonomorphismRestriction') &&
    members.some(({ inner }) => inner.arity === 0);
  const { variables, context, deferred, quantified } = generalise(
    outer.module,
    outer.level,
    types,
    wanted,
    isRestricted,
    givens,
    outer.parameters.outside(givens),
  );
  for (const one of deferred) outer.wanted.push(one);
  givens.predicates.push(...context);
  if (!isOrderSure(context, quantified, lateTypes())) {
    const { cx, binding } = at(members, 0);
    cx.usage?.unordered.push(binding.name);
  }
  for (const { definition, type } of members) {
    const scheme = {
      variables,
      context: context.map((one) => ({ ...one, type: known(one.type) })),
      type: known(type),
    };
    definition.declare(scheme);
    definition.recursive = null;
  }

  if (members.length > 1 && context.length > 0) return shareWrapper(members, givens);
  for (const member of members) {
    const { definition, inner, binding, cx } = member;
    const isWrapped = group.isRecursive && context.length > 0;
    if (definition.place.isLocal) givens.owner = definition;
    definition.writeWith((args) => {
      cx.usage?.abstractions.push({ givens, binding, span: binding.span });
      if (!isWrapped) return inner.code(args);
      return after([Definition.define([inner], binding.span)], callInner(inner, args));
    });
  }
  return { members: members.map(({ definition }) => definition), forced: [] };
}

/** Ends the checking of a group. A stand-in that gets out through its types is learnt late. */
function settle(outer: Context, givens: Givens, wanted: Wanted[], types: readonly Type[]): void {
  const escaping = outer.parameters.standingIn(givens, types);
  outer.parameters.settle({ givens, wanted });
  outer.late.settle(givens, outer.level);
  for (const type of escaping) outer.late.add(type, outer.level + 1, givens);
}

function callInner(inner: Definition, args: readonly Expression[]): Expression {
  const { result } = splitFunction(settled(inner.scheme().type), inner.arity);
  return inner.call({ typeArgs: [], evidence: [], args, type: result, span: inner.span });
}

function recursiveUse(definition: Definition, inner: Definition): Variable {
  return {
    name: definition.name,
    arity: definition.arity,
    scheme: () => inner.scheme(),
    call(call: Call): Expression {
      const { variables, context } = definition.scheme();
      return context.length > 0
        ? inner.call(call)
        : definition.call({ ...call, typeArgs: variables });
    },
  };
}

function shareWrapper(members: readonly Member[], givens: Givens): Inferred {
  const { cx, definition: first } = at(members, 0);
  const { span, place } = first;
  const { variables, context } = first.scheme();
  const constrained = variablesOf(context.map(({ type }) => type)).filter((one) =>
    variables.includes(one),
  );
  if (!members.every(({ type }) => constrained.every((one) => variablesOf([type]).includes(one)))) {
    unsupported(
      span,
      'mutual recursion, without signatures, between functions with different constraints',
    );
  }

  const inners = members.map(({ inner }) => inner);
  const wrapper = new Definition(inners.map(({ name }) => name).join('&'), span, 0, place);
  const type = cx.module
    .libraryData(tupleName(members.length))
    .applyTo(members.map((one) => one.type));
  wrapper.declare({ variables, context, type });
  wrapper.writeWith(() => {
    for (const member of place.isLocal ? [at(members, 0)] : members) {
      member.cx.usage?.abstractions.push({
        givens,
        binding: place.isLocal ? null : member.binding,
        span,
      });
    }
    const definitions = Definition.define(inners, span);
    const values = inners.map((inner) =>
      applyHead(instantiate(cx, inner, { text: inner.name, span }, null), () => [], span),
    );
    return after([definitions], tupleOf(cx, values, span));
  });
  if (place.isLocal) givens.owner = wrapper;

  for (const [position, { definition, binding }] of members.entries()) {
    definition.writeWith((args) => {
      if (place.isLocal) {
        const proofs = context.map((one, index): Proof => ({
          ...one,
          rule: 'given',
          givens,
          index,
        }));
        cx.usage?.abstractions.push({ givens, binding, span: binding.span });
        cx.usage?.sites.push({
          name: { text: wrapper.name, span: binding.name.span },
          isMethod: false,
          proofs,
          setting: 'hidden',
        });
      }
      const of = place.isLocal ? definition.declaration() : undefined;
      const evidence = context.map((_, index) => ({ kind: 'given', index, of }) as const);
      const all = wrapper.call({
        typeArgs: variables,
        evidence,
        args: [],
        type: settled(type),
        span,
      });
      return args.reduce(applyTo, partOf(all, position));
    });
  }
  return { members: [wrapper, ...members.map(({ definition }) => definition)], forced: [] };
}

/** For a group with a pattern binding, which is refused if there is anything to generalise. */
function inferPatternGroup(
  outer: Context,
  block: Block,
  bindings: readonly ast.Binding[],
): Inferred {
  const givens: Givens = { outer: outer.givens, predicates: [], owner: null };
  const wanted: Wanted[] = [];
  const contextFor = (binding: ast.Binding): Context => ({
    ...block.contextFor(binding),
    level: outer.level + 1,
    givens,
    wanted,
  });
  const inferred = inferMonomorphic({ ...block, contextFor }, bindings);
  const types = inferred.members.map((one) => one.scheme().type);
  settle(outer, givens, wanted, types);
  const { variables, deferred } = generalise(
    outer.module,
    outer.level,
    types,
    wanted,
    true,
    givens,
    outer.parameters.outside(givens),
  );
  if (variables.length > 0) unsupported(at(bindings, 0).span, 'a polymorphic pattern binding');
  for (const one of deferred) outer.wanted.push(one);
  return inferred;
}

function inferMonomorphic(block: Block, bindings: readonly ast.Binding[]): Inferred {
  const definitionOf = ({ text }: ast.Name): Definition =>
    present(block.definitions.get(text), 'definition');
  for (const binding of bindings) {
    for (const name of definedBy(binding)) {
      const definition = definitionOf(name);
      const scheme = block.signatures.has(name.text)
        ? definition.scheme()
        : monomorphic(new Unknown(block.contextFor(binding).level));
      if (scheme.context.length > 0) {
        invalid(name.span, 'an overloaded signature conflicts with the monomorphism restriction');
      }
      if (scheme.variables.length > 0) unsupported(name.span, 'a polymorphic pattern binding');
      definition.declare(scheme);
    }
  }

  const parts = bindings.map((binding): Inferred => {
    const cx = block.contextFor(binding);
    if (binding.kind === 'pattern') {
      return checkPatternBinding(cx, binding, definedBy(binding).map(definitionOf));
    }
    const definition = definitionOf(binding.name);
    definition.code = checkClauses(
      cx,
      binding.clauses,
      definition.scheme().type,
      `function ${definition.name}`,
    );
    return { members: [definition], forced: [] };
  });
  return {
    members: parts.flatMap((one) => one.members),
    forced: parts.flatMap((one) => one.forced),
  };
}

/** One hidden thunk matches the pattern, and each variable takes its part from that. */
function checkPatternBinding(
  cx: Context,
  binding: ast.PatternBinding,
  definitions: readonly Definition[],
): Inferred {
  const { span } = binding;
  const type = new Unknown(cx.level);
  const bound: Bound = new Map();
  const pattern = checkPattern(cx, binding.pattern, type, bound);
  const value: Code = checkClauses(cx, [binding.value], type, 'a pattern binding');
  const variables = definitions.map(({ name }) => present(bound.get(name), 'variable'));
  variables.forEach((one, index) => unify(at(definitions, index).scheme().type, one.type, span));

  const types = (variables.length === 1 ? [...variables, ...variables] : variables).map(
    (one) => one.type,
  );
  const tuple = cx.module.libraryData(tupleName(types.length)).applyTo(types);
  const place = { origin: cx.module.place.origin, isLocal: cx.level > 1 };
  const whole = new Definition(`(${variables.map(({ name }) => name).join()})`, span, 0, place);
  whole.declare(monomorphic(tuple));
  whole.writeWith(() =>
    sharingAll([suspend(value([]))], (subjects) =>
      new Matcher(cx, settled(tuple), span).lazily(at(subjects, 0), pattern, variables),
    ),
  );

  const evaluate = (): Expression =>
    whole.call({ typeArgs: [], evidence: [], args: [], type: settled(tuple), span });
  for (const [index, definition] of definitions.entries()) {
    definition.writeWith(() => partOf(evaluate(), index));
  }
  return { members: [whole, ...definitions], forced: pattern.kind === 'strict' ? [evaluate] : [] };
}
