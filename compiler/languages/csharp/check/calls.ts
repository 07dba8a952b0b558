/** Calls: of a method, an extension method, a local function or a delegate. */
import type { Expression } from '../../../core/expressions';
import { isScalar, sameType, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, present } from '../../../support';
import { refuseMissingMember } from '../symbols/left-out';
import { known } from '../symbols/library';
import { methodsIn, viewOf, type Sited } from '../symbols/overriding';
import { isDelegate, isKnown } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { ancestorsIn, isSubtype } from '../types/relations';
import { requireVariable } from './assignments';
import { arrayOf, borrow, fromObject, invoke, sequence, temporary, text, toObject } from './build';
import { defaultArgument } from './constants';
import type { Context } from './context';
import { boxed } from './conversions';
import { declarationOperand } from './deconstruction';
import { asOperand, checkMeaning, checkOperand } from './expressions';
import { extensionsNamed, ownersOf, refuseMissingExtension } from './lookup';
import { asOutput } from './markers';
import { receiverFor, select, targetOf, type MethodGroup } from './names';
import { alone, positional, typeOf, valueOf, type Argument, type Value } from './operand';
import { choose, type Application, type Choice, type Request } from './overloads';
import { Spills } from './places';

export function checkArguments(cx: Context, args: readonly ast.Argument[]): Argument[] {
  return args.map(({ name, mode, value }) => {
    if (mode === 'value') return { name, mode, operand: checkOperand(cx, value) };
    const declared = mode === 'out' && declarationOperand(cx, value);
    if (declared) return { name, mode, operand: declared };
    const meaning = checkMeaning(cx, value);
    const isReadable = mode === 'in' && meaning.kind === 'value' && meaning.isVariable;
    return { name, mode, operand: isReadable ? meaning : requireVariable(meaning, value.span) };
  });
}

/** Failure is ours, not the program's, if one of `owners` lacks an overload that might have fitted. */
export function resolve(
  cx: Context,
  candidates: readonly Sited[],
  request: Request,
  owners: ReturnType<typeof ownersOf>,
  name: ast.Name = request.name,
): Application {
  const choice = choose(candidates, request);
  if ('method' in choice) return choice;
  if (!cx.owner.inPrelude) refuseMissingMember(owners, name, request.args.length);
  return choice.failure();
}

/** One for each parameter. They are evaluated in the order written. */
export function argumentsOf(application: Application, span: Span): Expression[] {
  const { parameters, args, isExpanded, method } = application;
  const spills = new Spills();
  const isInOrder = args.every(({ index }, position) => index >= (args[position - 1]?.index ?? 0));
  const passed = args.map(({ index, mode, convert }) => {
    const wanted = at(parameters, index).mode;
    if (wanted === 'value') return isInOrder ? convert() : spills.value(convert());
    if (mode === 'value') return temporary(convert(), borrow);
    const borrowed = borrow(isInOrder ? convert() : spills.place(convert()));
    return mode === 'out' ? asOutput(borrowed) : borrowed;
  });
  const all = parameters.map((parameter, index) => {
    const given = passed.filter((_, position) => at(args, position).index === index);
    if (isExpanded && parameter.isParams) return arrayOf(parameter.type, given, span);
    return given[0] ?? defaultArgument(method, index, parameter.type, span);
  });
  return all.map((arg, index) => (index === 0 && !isInOrder ? sequence(spills.effects, arg) : arg));
}

/** A method changes a variable in place. Anything else, it is given a copy of. */
function addressOf({ core, isVariable, readOnlyAs }: Value): Expression {
  return isVariable && !readOnlyAs && !isScalar(core.type) ? borrow(core) : temporary(core, borrow);
}

export function callOn(
  receiver: Value | null,
  { method, site }: Sited,
  ownTypeArgs: readonly Type[],
  args: readonly Expression[],
  span: Span,
  isBase: boolean = false,
): Expression {
  const { variables } = method.scope;
  const typeArgs = [...variables.slice(0, variables.length - ownTypeArgs.length), ...ownTypeArgs];
  const direct = (...self: Expression[]): Expression =>
    invoke(method, site, typeArgs, [...self, ...args], span);
  if (!receiver) return direct();
  if (method.owner.isValueType) return direct(addressOf(receiver));
  if (isBase && method.isAbstract) {
    invalid(span, `cannot call the abstract base member \`${method.name}\``);
  }
  if (isBase || !method.isVirtual) return direct(boxed(receiver.core, site));

  const original = method.original();
  const declaring = at(ancestorsIn(site, original.owner), 0);
  const subject = receiver.uncast ?? receiver;
  const isConstrained = !['object', 'objectArray'].includes(subject.core.type.kind);
  const self = isConstrained ? addressOf(subject) : toObject(subject.core, declaring);
  const call = {
    ...invoke(original, declaring, typeArgs, [self, ...args], span),
    isVirtual: true,
    isConstrained,
  };
  const result = viewOf({ method, site }, ownTypeArgs)(method.result());
  return sameType(call.type, result) ? call : fromObject(call, result, span);
}

/** An extension method is sought only if no method of the type itself applies. */
export function chooseIn(cx: Context, group: MethodGroup, args: readonly Argument[]): Choice {
  const { name, typeArgs, methods, target } = group;
  const suitable = methods.filter(({ method }) =>
    method.isStatic ? target.allowsStatic : target.object,
  );
  const own = choose(suitable.length > 0 ? suitable : methods, { name, typeArgs, args });
  if ('method' in own || !target.object || target.allowsStatic) return own;
  const self = positional(target.object());
  const extensions = extensionsNamed(cx.scope, name.text).map((candidates): Choice => {
    const choice = choose(candidates, { name, typeArgs, args: [self, ...args] });
    const isConverted = 'method' in choice && !isSubtype(target.type, at(choice.args, 0).target);
    return isConverted ? own : choice;
  });
  return (
    extensions.find((one) => 'method' in one) ?? (methods.length > 0 ? own : (extensions[0] ?? own))
  );
}

export function callGroup(
  cx: Context,
  group: MethodGroup,
  args: readonly Argument[],
  span: Span,
): Expression {
  const { name, target } = group;
  const choice = chooseIn(cx, group, args);
  const isExtension = !('method' in choice) || choice.args.length > args.length;
  if (isExtension && !cx.owner.inPrelude) {
    refuseMissingMember(ownersOf(target.type), name, args.length);
  }
  if (!('method' in choice)) {
    if (target.object) refuseMissingExtension(cx.scope, target.type, name, args.length + 1);
    return choice.failure();
  }
  const receiver = isExtension ? null : receiverFor(choice.method, target, name.span);
  return callOn(receiver, choice, choice.typeArgs, argumentsOf(choice, span), span, target.isBase);
}

/** A call that the language makes by name, as of `Add` for a collection initialiser. */
export function callNamed(
  cx: Context,
  receiver: Value,
  name: string,
  args: readonly Argument[],
  span: Span,
): Expression {
  const group = select(cx, targetOf(receiver), { text: name, span }, span, true);
  if (group.kind !== 'methods') return invalid(span, `\`${name}\` is not a method`);
  return callGroup(cx, group, args, span);
}

export function checkCall(cx: Context, node: ast.ExpressionOf<'call'>): Value {
  const { callee, span } = node;
  if (callee.kind === 'name' && callee.name.text === 'nameof' && !cx.block.find('nameof')) {
    return valueOf(checkNameOf(cx, node));
  }
  const meaning = checkMeaning(cx, callee, true);
  if (meaning.kind === 'methods') {
    const args = checkArguments(cx, node.args);
    return valueOf(callWithTypeOf(cx, meaning, args, span) ?? callGroup(cx, meaning, args, span));
  }
  const delegate = alone(asOperand(cx, meaning, callee.span));
  const type = present(typeOf(delegate), 'type');
  if (!isDelegate(type)) return invalid(callee.span, 'this is neither a method nor a delegate');
  const request = {
    name: { text: 'Invoke', span },
    typeArgs: [],
    args: checkArguments(cx, node.args),
  };
  const chosen = resolve(cx, methodsIn(type, 'Invoke'), request, []);
  return valueOf(callOn(delegate, chosen, [], argumentsOf(chosen, span), span));
}

/** The prelude cannot reflect, so `Enum.GetValues(typeof(E))` is its `GetValuesOf<E>()`. */
function callWithTypeOf(
  cx: Context,
  group: MethodGroup,
  [first, ...rest]: readonly Argument[],
  span: Span,
): Expression | null {
  const { name, target } = group;
  const core = first?.operand.kind === 'value' && first.operand.core;
  if (
    !core ||
    core.kind !== 'classObject' ||
    !isKnown(target.type, 'Enum') ||
    group.typeArgs.length > 0
  ) {
    return null;
  }
  const choice = choose(methodsIn(known('Enum').site(), `${name.text}Of`), {
    name,
    typeArgs: [core.of],
    args: rest,
  });
  return 'method' in choice
    ? callOn(null, choice, choice.typeArgs, argumentsOf(choice, span), span)
    : null;
}

function checkNameOf(cx: Context, { args, span }: ast.ExpressionOf<'call'>): Expression {
  const [only, extra] = args.map(({ value }) => value);
  if (extra || (only?.kind !== 'name' && only?.kind !== 'select')) {
    return invalid(span, '`nameof` takes one name');
  }
  // Nothing is evaluated, so a member needs no object.
  const self = { name: 'this', type: cx.owner.apply(), mutable: false };
  const quiet = {
    ...cx,
    routine: { ...cx.routine, outer: null },
    self: cx.owner.isValueType ? cx.self : self,
  };
  const base = only.kind === 'select' ? checkMeaning(quiet, only.base) : null;
  if (base?.kind === 'type') {
    const object = (): Value => valueOf({ kind: 'zero', type: base.type, span });
    select(quiet, { type: base.type, object, allowsStatic: true }, only.name, span, false);
  } else {
    checkMeaning(quiet, only);
  }
  return text(only.name.text, span);
}
