/** Calling a value, and turning one into a function pointer. */
import { after } from '../../../core/build';
import type { FunctionDeclaration } from '../../../core/declarations';
import type { Expression } from '../../../core/expressions';
import type { Mention } from '../../../core/pointer-expressions';
import {
  functionPointer,
  projection,
  substitute,
  substitution,
  tuple,
  type DataType,
  type Type,
} from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import { quoted } from '../infer/unsatisfied';
import { isBox } from '../items/library-types';
import type * as ast from '../syntax/ast';
import { CALL_KINDS, callMethodOf, outputOf, type CallKind } from '../synthetic/callable';
import { Closure } from '../synthetic/closure';
import { FunctionValue } from '../synthetic/function-value';
import type { CallSignature } from '../synthetic/provider';
import { checkArguments, emitCall } from './calls';
import type { BodyContext, Checked } from './context';
import { autoderef, borrow, initialise, variablePlace } from './places';

/** The type of a closure, or of the name of a function. */
export type FunctionType = DataType & { readonly data: Closure | FunctionValue };

export function isFunctionType(type: Type): type is FunctionType {
  return (
    type.kind === 'data' && (type.data instanceof Closure || type.data instanceof FunctionValue)
  );
}

function signatureOf(cx: BodyContext, { data, args }: FunctionType, span: Span): CallSignature {
  const bindings = substitution(data.parameters, args);
  const atUse = (type: Type): Type => cx.solver.normalise(substitute(type, bindings), span);
  const { parameters, result } = data.callable.definition.signature();
  return { parameters: parameters.map(atUse), result: atUse(result) };
}

/** `null` for a closure that names a variable from outside. */
export function pointerTypeOf(cx: BodyContext, type: FunctionType, span: Span): Type | null {
  if (type.data instanceof Closure && type.data.definition.mentionsVariables) return null;
  const { parameters, result } = signatureOf(cx, type, span);
  return functionPointer(parameters, result);
}

export function toPointer(
  cx: BodyContext,
  value: Checked,
  type: FunctionType,
  pointer: Type,
): Checked {
  const { span } = value;
  return cx.node(pointer, span, () => {
    const mention = mentionOf(cx, type, span);
    cx.crate.addressTaken.add(mention.callee);
    return afterEvaluating(value, { kind: 'pointerTo', ...mention, type: cx.final(pointer), span });
  });
}

function mentionOf(cx: BodyContext, { data, args }: FunctionType, span: Span): Mention {
  const callee: FunctionDeclaration = data instanceof Closure ? data.target() : data.target;
  const typeArgs = args.map((arg) => cx.final(arg));
  const evidence = cx.evidenceFor(
    data.callable.home.context(),
    substitution(data.parameters, typeArgs),
    span,
  );
  return { callee, typeArgs, evidence };
}

/** The value holds nothing, but working it out may do something. */
function afterEvaluating(value: Checked, result: Expression): Expression {
  const emitted = value.emit();
  return after(emitted.kind === 'construct' ? [] : [emitted], result);
}

/** `callee(args)`, where dereferencing the callee leads to something that can be called. */
export function callValue(
  cx: BodyContext,
  callee: Checked,
  args: readonly ast.Expression[],
  span: Span,
): Checked {
  if (cx.isConstant) invalid(span, 'a constant can call only a `const fn`, and by its name');
  const checked = (parameters: readonly Type[]): Checked[] =>
    checkArguments(cx, args, parameters, parameters, span);

  for (const place of autoderef(cx, callee)) {
    const type = cx.known(place.type, callee.span);
    if (type.kind === 'functionPointer') {
      const values = checked(type.args.slice(0, -1));
      return cx.node(at(type.args, type.args.length - 1), span, () => ({
        kind: 'callPointer',
        pointer: place.emit(),
        args: values.map((value) => value.emit()),
      }));
    }
    if (isFunctionType(type)) {
      const { parameters, result } = signatureOf(cx, type, span);
      const values = checked(parameters);
      if (type.data instanceof Closure) {
        return callThrough(
          cx,
          place,
          () => type.data.callable.kind,
          values,
          parameters,
          result,
          span,
        );
      }
      return cx.node(result, span, () => {
        const call = { ...mentionOf(cx, type, span), args: values.map((value) => value.emit()) };
        return afterEvaluating(place, { kind: 'call', ...call, type: cx.final(result), span });
      });
    }

    const kind = kindCalledOn(cx, type, place === callee, span);
    if (!kind) continue;
    const trait = cx.crate.libraryTrait(`ops::${kind}`);
    const whole = cx.solver.fresh(span);
    cx.requireTrait(trait, [type, whole], span);
    const known = cx.current(whole);
    const parameters =
      known.kind === 'tuple' ? known.args : args.map((arg) => cx.solver.fresh(arg.span));
    cx.unify(tuple(parameters), whole, span);
    const values = checked(parameters);
    const result = cx.solver.normalise(projection(outputOf(cx.crate), [type, whole]), span);
    if (kind === 'FnOnce') cx.solver.require({ kind: 'sized', type }, callee.span);
    return callThrough(cx, place, () => kind, values, parameters, result, span);
  }
  return invalid(callee.span, `this is not a function: its type is ${quoted(callee.type)}`);
}

/** A reference is looked through, and so is a box that only passes the call on to a vtable. */
function kindCalledOn(
  cx: BodyContext,
  type: Type,
  isFirst: boolean,
  span: Span,
): CallKind | undefined {
  if (type.kind === 'reference' && isFirst) return undefined;
  const kind = CALL_KINDS.find((one) =>
    cx.solver.mayImplement(type, cx.crate.libraryTrait(`ops::${one}`), span),
  );
  const holdsObject =
    type.kind === 'data' && isBox(type) && cx.current(at(type.args, 0)).kind === 'dynamic';
  return holdsObject && kind !== 'FnOnce' ? undefined : kind;
}

/** The prelude's `call_once` takes a `&mut`, so the callee is first moved to a variable of its own. */
function callThrough(
  cx: BodyContext,
  callee: Checked,
  kindOnceInferred: () => CallKind,
  values: readonly Checked[],
  parameters: readonly Type[],
  result: Type,
  span: Span,
): Checked {
  const args = cx.node(tuple(parameters), span, () => ({
    kind: 'construct',
    variant: 0,
    fields: values.map((value) => value.emit()),
  }));
  return cx.node(result, span, () => {
    const kind = kindOnceInferred();
    const callOn = (place: Checked): Checked =>
      cx.node(result, span, () => {
        const operands = [borrow(cx, place, kind !== 'Fn'), args];
        return emitCall(cx, callMethodOf(cx.crate, kind), [callee.type, args.type], operands, span);
      });
    if (kind !== 'FnOnce') return callOn(callee).emit();
    const variable = cx.newVariable({ text: '#callee', span }, callee.type, true);
    const moved = initialise(cx, variable, callee, span);
    return cx.sequence([moved], callOn(variablePlace(cx, variable, span)), span).emit();
  });
}
