/** Paths as values, and calls of functions, methods and constructors. */
import type { Evidence } from '../../../core/declarations';
import { INTRINSICS, type ExpressionForm } from '../../../core/expressions';
import {
  dataType,
  fieldTypes,
  isUnsized,
  reference,
  substitute,
  substitution,
  type Type,
} from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, plural, present } from '../../../support';
import { isOpen, resolve } from '../infer/unification';
import type { FunctionItem } from '../items/items';
import { MEASURES } from '../sizes';
import type * as ast from '../syntax/ast';
import { findAttribute } from '../syntax/attributes';
import { valueOfConstructor, valueOfFunction } from '../synthetic/function-value';
import { SyntheticFunction } from '../synthetic/provider';
import { virtualCall } from '../synthetic/trait-object';
import { coerce } from './coercion';
import type { BodyContext, Checked } from './context';
import { check, checkAgainst } from './expressions';
import { callValue } from './function-values';
import { lookupMethod } from './lookup';
import { instantiate, resolveValue, type Callee, type Constructor, type Meaning } from './paths';
import { followPointer, variablePlace } from './places';
import { lastingBorrow, runnable } from './promotion';

export function checkPath(cx: BodyContext, path: ast.Path): Checked {
  return valueOf(cx, resolveValue(cx, path), path.span);
}

function valueOf(cx: BodyContext, meaning: Meaning, span: Span): Checked {
  switch (meaning.kind) {
    case 'variable':
      cx.mention(meaning.variable);
      return variablePlace(cx, meaning.variable, span);
    case 'parameter':
      return cx.node(meaning.type, span, () => ({ kind: 'valueOf', argument: meaning.parameter }));
    case 'function': {
      const { item, typeArgs } = meaning;
      if (item.isConstant) return constantValue(cx, meaning, span);
      if (findAttribute(item.syntax, 'intrinsic')) {
        unsupported(span, `\`${item.syntax.name.text}\` as a value`);
      }
      return construct(
        cx,
        { type: dataType(valueOfFunction(item), typeArgs), variant: 0 },
        [],
        span,
      );
    }
    case 'constructor': {
      const { item, variant } = meaning;
      const { shape } = at(item.syntax.variants, variant);
      if (shape === 'struct') invalid(span, 'this variant has named fields: write `{ .. }`');
      if (shape === 'unit') return construct(cx, meaning, [], span);
      requireConstructible(cx, meaning, span);
      const type = dataType(valueOfConstructor(item, variant), meaning.type.args);
      return construct(cx, { type, variant: 0 }, [], span);
    }
  }
}

function constantValue(cx: BodyContext, callee: Callee, span: Span): Checked {
  const value = applyCallee(cx, callee, null, [], span, null);
  if (callee.item.syntax.form !== 'static') return value;
  const address = cx.node(reference(value.type, false), span, () =>
    lastingBorrow(cx, value.emit()),
  );
  return followPointer(cx, address, value.type, span);
}

function requireConstructible(cx: BodyContext, { item, variant }: Constructor, span: Span): void {
  const { fields } = at(item.syntax.variants, variant);
  if (!fields.every((field) => item.scope.shows(field.visibility, cx.scope))) {
    invalid(span, `cannot construct \`${item.name}\`: it has private fields`);
  }
}

export function checkCall(
  cx: BodyContext,
  node: ast.ExpressionOf<'call'>,
  expected: Type | null,
): Checked {
  const { callee, args, span } = node;
  if (callee.kind !== 'path') return callValue(cx, check(cx, callee), args, span);
  const meaning = resolveValue(cx, callee.path);
  if (meaning.kind === 'function' && !meaning.item.isConstant) {
    return applyCallee(cx, meaning, null, args, span, expected);
  }
  const variant =
    meaning.kind === 'constructor' && at(meaning.item.syntax.variants, meaning.variant);
  if (!variant || variant.shape !== 'tuple') {
    return callValue(cx, valueOf(cx, meaning, callee.span), args, span);
  }
  requireConstructible(cx, meaning, callee.span);
  const inputs = declaredFields(cx, meaning, span);
  const wanted = expectedInputs(cx, inputs, meaning.type, expected);
  return construct(cx, meaning, checkArguments(cx, args, inputs, wanted, span), span);
}

export function checkMethodCall(
  cx: BodyContext,
  { receiver, method, args, span }: ast.ExpressionOf<'method'>,
  expected: Type | null,
): Checked {
  const found = lookupMethod(cx, check(cx, receiver), method);
  return applyCallee(cx, instantiate(cx, found, method), found.receiver, args, span, expected);
}

function applyCallee(
  cx: BodyContext,
  { item, typeArgs }: Callee,
  receiver: Checked | null,
  args: readonly ast.Expression[],
  span: Span,
  expected: Type | null,
): Checked {
  const signature = item.declaredSignature();
  const bindings = substitution(item.generics.all, typeArgs);
  const atCall = (type: Type): Type => cx.solver.normalise(substitute(type, bindings), span);
  const inputs = signature.parameters.slice(receiver ? 1 : 0).map(atCall);
  const result = atCall(signature.result);

  const wanted = expectedInputs(cx, inputs, result, expected);
  const values = [
    ...(receiver ? [receiver] : []),
    ...checkArguments(cx, args, inputs, wanted, span),
  ];
  for (const value of values) cx.solver.require({ kind: 'sized', type: value.type }, value.span);
  return cx.node(result, span, () => emitCall(cx, item, typeArgs, values, span));
}

/**
 * What the inputs would be if the result were the expected type. rustc coerces arguments to these,
 * and that shows in the instances: `let s: &str = id(&string)` needs `id::<&str>`.
 * It does so even where that breaks a `Sized` bound. An input that would itself have no size is only a
 * hint, from which a closure learns its signature.
 */
export function expectedInputs(
  cx: BodyContext,
  inputs: readonly Type[],
  result: Type,
  expected: Type | null,
): readonly Type[] {
  if (!expected || inputs.length === 0 || isOpen(cx.current(expected))) return inputs;
  const { solver } = cx;
  return solver.probe(() => (solver.unify(expected, result) ? inputs.map(resolve) : inputs));
}

/** Closures come last, so that they can learn from the other arguments. */
export function checkArguments(
  cx: BodyContext,
  args: readonly ast.Expression[],
  inputs: readonly Type[],
  wanted: readonly Type[],
  span: Span,
): Checked[] {
  if (args.length !== inputs.length) {
    invalid(span, `expected ${plural(inputs.length, 'argument')}, found ${args.length}`);
  }
  const checkAt = (index: number): Checked =>
    checkInput(cx, at(args, index), at(inputs, index), at(wanted, index));
  return args
    .map((arg, index) => (arg.kind === 'closure' ? null : checkAt(index)))
    .map((value, index) => value ?? checkAt(index));
}

export function checkInput(
  cx: BodyContext,
  arg: ast.Expression,
  input: Type,
  wanted: Type,
): Checked {
  if (isUnsized(wanted)) return coerce(cx, check(cx, arg, wanted), input);
  const value = checkAgainst(cx, arg, wanted);
  cx.unify(wanted, input, arg.span);
  return value;
}

export function emitCall(
  cx: BodyContext,
  callee: FunctionItem,
  typeArguments: readonly Type[],
  values: readonly Checked[],
  span: Span,
): ExpressionForm {
  const args = values.map((value) => value.emit());
  if (findAttribute(callee.syntax, 'intrinsic')) {
    const measure = MEASURES[callee.syntax.name.text];
    if (measure) return { kind: 'measure', measure, argument: cx.final(at(typeArguments, 0)) };
    return { kind: 'primitive', operator: intrinsicNamed(callee.syntax.name.text), args };
  }
  if (cx.isConstant && callee.syntax.form === 'fn') {
    if (callee.origin === 'prelude') {
      unsupported(span, `\`${callee.syntax.name.text}\` in a constant`);
    }
    invalid(
      span,
      `a constant cannot call \`${callee.syntax.name.text}\`, which is not a \`const fn\``,
    );
  }
  const typeArgs = typeArguments.map((type) => cx.final(type));
  const evidence = cx.evidenceFor(
    callee.home.context(),
    substitution(callee.generics.all, typeArgs),
    span,
  );
  const slot = typeArgs[0]?.kind === 'dynamic' ? slotCalled(callee, evidence[0]) : undefined;
  if (slot !== undefined) return virtualCall(slot, args);
  return { kind: 'call', callee: runnable(callee), typeArgs, evidence, args };
}

/** A method of an object's own trait is called through its vtable then and there. */
function slotCalled(callee: FunctionItem, proof: Evidence | undefined): number | undefined {
  const method = callee.methodOf && proof?.kind === 'instance' && proof.instance.method(callee);
  return method instanceof SyntheticFunction ? method.definition.slot : undefined;
}

function intrinsicNamed(snakeCase: string): keyof typeof INTRINSICS {
  const name = snakeCase.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const isIntrinsic = (key: string): key is keyof typeof INTRINSICS => key in INTRINSICS;
  return present(isIntrinsic(name) ? name : null, `intrinsic ${name}`);
}

export function declaredFields(
  cx: BodyContext,
  { type, variant }: Constructor,
  span: Span,
): Type[] {
  return fieldTypes(type, variant).map((field) => cx.solver.normalise(field, span));
}

export function construct(
  cx: BodyContext,
  { type, variant }: Pick<Constructor, 'type' | 'variant'>,
  fields: readonly Checked[],
  span: Span,
): Checked {
  return cx.node(type, span, () => ({
    kind: 'construct',
    variant,
    fields: fields.map((f) => f.emit()),
  }));
}
