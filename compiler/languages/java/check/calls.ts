/** Calls of methods and constructors. `classes/overloads.ts` chooses; this finds the candidates. */
import { headerIn, methodsOf, siteOf } from '../../../classes/members';
import {
  chooseOverload,
  fitResult,
  instantiation,
  resultOf,
  type Application,
  type Candidate,
  type Finish,
  type Instantiation,
} from '../../../classes/overloads';
import { isCapture } from '../../../classes/relations';
import { classesOf, type MethodSymbol } from '../../../classes/symbols';
import type { Expression } from '../../../core/expressions';
import { boundOf, erasureOf, isObjectLike, ownType, rawType } from '../../../core/subtyping';
import {
  elementOf,
  objectArray,
  objectType,
  someSubterm,
  wildcard,
  type Type,
} from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, copyWith } from '../../../support';
import { isAccessible, isVisible, refuseLeftOut, takes } from '../symbols/access';
import type { JavaClass } from '../symbols/class';
import { showType } from '../symbols/naming';
import { PRIMITIVES } from '../symbols/primitives';
import { resolveReference } from '../symbols/scope';
import { cannotFind } from '../symbols/unit';
import type * as ast from '../syntax/ast';
import { cloneArray } from './arrays';
import { after, arrayOf } from './build';
import type { Context } from './context';
import { asArgument, use } from './conversions';
import { checkOperand } from './expressions';
import {
  isMemberOf,
  meaningOf,
  requireDereferenceable,
  useAsReceiver,
  valueOfMeaning,
} from './names';
import { alone, valueOf, type Operand, type Value } from './operand';

const CAPTURE_NOTE = {
  message: 'each use of a wildcard type is captured anew, and two captures are different types',
  span: null,
};

export type Call = Application<Value>;
type Invocation = Extract<Expression, { kind: 'invoke' }>;

/** Where a method is looked up, and on what it is called. */
interface Receiver {
  readonly site: Type;
  readonly methods: readonly MethodSymbol[];
  /** An expression, a class's name, or nothing but the enclosing class that has the method. */
  readonly base:
    Value | { readonly kind: 'class' } | { readonly kind: 'implicit'; readonly owner: JavaClass };
}

export function checkCall(cx: Context, node: ast.ExpressionOf<'call'>): Operand {
  const { site, methods, base } = findReceiver(cx, node);
  const isArrayClone =
    base.kind === 'value' &&
    boundOf(base.type).kind === 'objectArray' &&
    node.name.text === 'clone';
  if (isArrayClone && node.args.length === 0) return cloneArray(cx, base, node);
  if (!cx.owner.inPrelude) refuseLeftOut(classesOf(site), node.name, takes(node.args.length));

  const isUsable = (method: MethodSymbol): boolean =>
    isAccessible(cx.owner, method) && isMemberOf(method, base.kind === 'value' ? base.type : site);
  const candidates = methods.map((method) => ({ method, header: headerIn(site, method) }));
  const call = resolve(cx, candidates, isUsable, node.name, node);
  const { method } = call.candidate;
  const isSuper = node.base?.kind === 'super';
  if (isSuper && method.isAbstract) {
    invalid(node.name.span, `abstract method \`${method.name}\` cannot be accessed directly`);
  }
  if (method.name === 'clone' && method.owner.superclass() === null) {
    unsupported(node.name.span, '`Object.clone`');
  }
  const receiver = receiverOf(cx, base, method, node);

  return operandOf(call, node.span, (inferred) => {
    const isStatic = method.form === 'static';
    const invocation = invocationOf(
      cx,
      call,
      inferred,
      isStatic ? [] : receiver,
      node,
      node.name.span,
    );
    const qualifier = erasureOf(base.kind === 'value' ? base.type : site);
    const type = cx.relations.capture(
      isGetClass(method) ? classOf(cx, qualifier) : invocation.type,
    );
    const core = copyWith(invocation, { isVirtual: method.form === 'virtual' && !isSuper, type });
    const marked = markConversion(
      cx,
      core,
      base.kind === 'implicit' && !isStatic ? rawType(cx.owner) : qualifier,
    );
    const value = valueOf(after(isStatic ? receiver : [], marked), node, type);
    return copyWith(value, { declared: call.candidate.header.result });
  });
}

function findReceiver(cx: Context, { base, name }: ast.ExpressionOf<'call'>): Receiver {
  const methodsIn = (site: Type): MethodSymbol[] =>
    methodsOf(cx.relations, site, name.text).filter((method) => isVisible(cx.owner, method));
  if (base) {
    const meaning = meaningOf(cx, base);
    if (meaning.kind === 'class') {
      const site = rawType(meaning.class);
      return { site, methods: methodsIn(site), base: { kind: 'class' } };
    }
    const value = valueOfMeaning(cx, meaning, base);
    requireDereferenceable(value);
    const site = siteOf(cx.relations, value.type);
    return { site, methods: methodsIn(site), base: value };
  }

  let hidden: Receiver | null = null;
  for (let owner: JavaClass | null = cx.owner; owner; owner = owner.outer) {
    const site = ownType(owner);
    const found = { site, methods: methodsIn(site), base: { kind: 'implicit', owner } } as const;
    if (found.methods.some((method) => isMemberOf(method, site))) return found;
    if (found.methods.length > 0) hidden ??= found;
    if (!cx.owner.inPrelude) refuseLeftOut([owner], name, ({ kind }) => kind === 'method');
  }
  for (const isOnDemand of [false, true]) {
    const sources = cx.owner.unit.staticSources(name.text, isOnDemand);
    const methods = [...new Set(sources.flatMap((source) => methodsIn(rawType(source))))];
    const statics = methods.filter(({ form }) => form === 'static');
    if (statics[0]) {
      return { site: rawType(statics[0].owner), methods: statics, base: { kind: 'class' } };
    }
    refuseLeftOut(sources, name, ({ kind }) => kind === 'method');
  }
  return hidden ?? cannotFind('method', [name]);
}

/** The receiver, or for a static method whatever must be evaluated in its place. */
function receiverOf(
  cx: Context,
  base: Receiver['base'],
  method: MethodSymbol,
  { name }: ast.ExpressionOf<'call'>,
): Expression[] {
  const what = `method \`${name.text}\``;
  if (base.kind === 'value') {
    if (method.form === 'static' && method.owner.isInterface) {
      invalid(name.span, 'illegal static interface method call: name the interface instead');
    }
    return [useAsReceiver(cx, base, method.owner)];
  }
  if (method.form === 'static') return [];
  if (base.kind === 'implicit') return [cx.receiver(name.span, what, base.owner)];
  return invalid(name.span, `non-static ${what} cannot be referenced from a static context`);
}

function isGetClass({ name, owner }: MethodSymbol): boolean {
  return name === 'getClass' && owner.superclass() === null;
}

function classOf(cx: Context, erased: Type): Type {
  return objectType(cx.library.class('Class'), [wildcard('upper', erased)]);
}

/** A written `Integer.valueOf(1)` or `number.intValue()` is the same bytecode as an inserted one. */
function markConversion(cx: Context, call: Invocation, qualifier: Type): Expression {
  const { method, args, type, span } = call;
  const isWrapper = cx.library.unbox(qualifier) !== null;
  const [parameter] = method.signature().parameters;
  const isBox = isWrapper && method.name === 'valueOf' && parameter && !isObjectLike(parameter);
  const isUnbox =
    PRIMITIVES.some(({ name }) => method.name === `${name}Value`) &&
    (isWrapper || qualifier === cx.library.type('Number'));
  if (args.length !== 1 || !(isBox || isUnbox)) return call;
  return {
    kind: 'boxing',
    direction: isBox ? 'box' : 'unbox',
    value: call,
    context: 'written',
    type,
    span,
  };
}

export function resolve(
  cx: Context,
  candidates: readonly Candidate[],
  isUsable: (method: MethodSymbol) => boolean,
  name: ast.Name,
  syntax: ast.Arguments,
): Call {
  const typeArgs = syntax.typeArgs.map((type) => resolveReference(cx.scope, type));
  const operands = syntax.args.map((arg) => checkOperand(cx, arg));
  const args = operands.map((operand) => asArgument(cx, operand));
  const usable = candidates.filter(({ method }) => isUsable(method));
  const [call, rival] = chooseOverload(cx.library, usable, typeArgs, args);
  if (call && !rival) return call;

  const show = ({ header }: Candidate): string =>
    `\`${name.text}(${header.parameters.map(showType).join(', ')})\``;
  if (call && rival) {
    const both = `both ${show(call.candidate)} and ${show(rival.candidate)} match`;
    invalid(name.span, `reference to \`${name.text}\` is ambiguous: ${both}`);
  }
  const [barred] = chooseOverload(cx.library, candidates, typeArgs, args);
  if (barred) {
    const { access, owner } = barred.candidate.method;
    invalid(name.span, `${show(barred.candidate)} has ${access} access in \`${owner.name}\``);
  }
  if (candidates.length === 0) cannotFind('method', [name]);
  const given = `(${operands.map((operand) => showType(alone(operand).type)).join(', ')})`;
  return invalid(
    name.span,
    candidates.length === 1
      ? `incompatible types: ${show(at(candidates, 0))} cannot be applied to \`${given}\``
      : `no suitable method found for \`${name.text}${given}\``,
    operands.some((operand) => someSubterm(alone(operand).type, isCapture)) ? [CAPTURE_NOTE] : [],
  );
}

/** A call whose result type awaits inference is a poly expression. */
export function operandOf(
  call: Call,
  span: Span,
  finish: (inferred: Instantiation) => Value,
): Operand {
  const unaided = (): Value => finish(instantiation(call.alone));
  if (call.inference.isProper(call.header.result)) return unaided();
  return {
    kind: 'poly',
    span,
    isPrimitiveLike: false,
    alone: unaided,
    fit(target, fitting): Finish<Value> | null {
      const solve = fitResult(call, target, fitting);
      return solve && ((outer): Value => finish(solve(outer)));
    },
  };
}

export function invocationOf(
  cx: Context,
  call: Call,
  { solution, ofParameters }: Instantiation,
  receiver: readonly Expression[],
  { span, anchor }: Pick<ast.Expression, 'span' | 'anchor'>,
  name: Span,
): Invocation {
  const { method } = call.candidate;
  const declared = method.header().parameters;
  const fixed = call.gathers ? declared.length - 1 : declared.length;
  const values = call.args.map(({ finish }) => finish(solution));
  const args = call.args.map(({ formal }, index) => {
    const parameter = index < fixed ? at(declared, index) : elementOf(at(declared, fixed));
    const context = parameter.kind === 'variable' ? 'generic-parameter' : 'parameter';
    return use(cx, at(values, index), ofParameters(formal), context);
  });
  if (call.gathers) {
    const element = erasureOf(ofParameters(elementOf(at(call.header.parameters, fixed))));
    args.push(arrayOf(objectArray(element), args.splice(fixed), span));
  }

  for (const thrown of call.header.thrown) {
    const bounds =
      thrown.kind === 'variable' && call.inference.has(thrown) && call.inference.boundsOf(thrown);
    const isFree = bounds && bounds.lower.length + bounds.equal.length === 0;
    if (!isFree) cx.requireDeclared(solution(thrown), span);
  }
  const own = call.typeArgs.slice(call.typeArgs.length - method.header().typeParameters.length);
  return {
    kind: 'invoke',
    method,
    isVirtual: false,
    typeArgs: own.map((type) => solution(type)),
    args: [...receiver, ...args],
    at: anchor,
    written: { name, argumentTypes: values.map(({ type }) => type) },
    type: resultOf(call, solution),
    span,
  };
}
