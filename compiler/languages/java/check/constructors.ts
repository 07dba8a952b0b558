/** `new`, `this(...)` and `super(...)`. */
import { headerIn } from '../../../classes/members';
import { instantiation, type Candidate } from '../../../classes/overloads';
import { symbolOf, type MethodSymbol } from '../../../classes/symbols';
import type { Expression } from '../../../core/expressions';
import { ownType } from '../../../core/subtyping';
import { UNIT, type ObjectType } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { present } from '../../../support';
import { isAccessible, isVisible, refuseLeftOut, takes } from '../symbols/access';
import type { JavaClass } from '../symbols/class';
import { resolveClassType } from '../symbols/scope';
import type * as ast from '../syntax/ast';
import { after, read, sequence, sharing, UNPLACED } from './build';
import { invocationOf, operandOf, resolve, type Call } from './calls';
import type { Context } from './context';
import { ensureInitialised } from './initialisation';
import { valueOf, type Operand } from './operand';

/** With the diamond, the class's type parameters are inferred like those of a generic method. */
function resolveConstructor(
  cx: Context,
  type: ObjectType,
  isDiamond: boolean,
  span: Span,
  syntax: ast.Arguments,
): Call {
  const owner = symbolOf(type.class);
  if (!cx.owner.inPrelude) {
    refuseLeftOut([owner], { text: '<init>', span }, takes(syntax.args.length));
  }
  const candidateOf = (method: MethodSymbol): Candidate => {
    if (!isDiamond) return { method, header: { ...headerIn(type, method), result: type } };
    const header = method.header();
    const typeParameters = [...owner.parameters, ...header.typeParameters];
    return { method, header: { ...header, typeParameters, result: ownType(owner) } };
  };
  const candidates = owner
    .constructors()
    .filter((one) => isVisible(cx.owner, one))
    .map(candidateOf);
  return resolve(
    cx,
    candidates,
    (one) => isAccessible(cx.owner, one),
    { text: owner.name, span },
    syntax,
  );
}

export function checkNew(cx: Context, node: ast.ExpressionOf<'new'>): Operand {
  const { span } = node;
  const isDiamond = node.type.args?.length === 0;
  const named = resolveClassType(cx.scope, isDiamond ? { ...node.type, args: null } : node.type);
  const owner = named.class as JavaClass;
  if (owner.isAbstract) {
    invalid(node.type.span, `\`${owner.name}\` is abstract; cannot be instantiated`);
  }
  if (isDiamond && (owner.parameters.length === 0 || node.typeArgs.length > 0)) {
    invalid(node.type.span, `cannot use \`<>\` with \`${owner.name}\` here`);
  }

  const call = resolveConstructor(cx, named, isDiamond, node.type.span, node);
  return operandOf(call, span, (inferred) => {
    const invocation = invocationOf(
      cx,
      call,
      inferred,
      [],
      { span, anchor: UNPLACED },
      node.type.span,
    );
    const type = isDiamond ? invocation.type : named;
    const construct = (object: Expression): Expression =>
      sequence([{ ...invocation, args: [object, ...invocation.args], type: UNIT }], object);
    const core = sharing('object', { kind: 'new', type, span }, construct);
    return valueOf(after(ensureInitialised(cx, owner, span), core), node);
  });
}

export function checkDelegation(
  cx: Context,
  syntax: ast.Delegation,
): Extract<Expression, { kind: 'invoke' }> {
  const { to, span } = syntax;
  const type =
    to.text === 'this' ? ownType(cx.owner) : present(cx.owner.superclass(), 'superclass');
  cx.isDelegating = true;
  const call = resolveConstructor(cx, type, false, to.span, syntax);
  cx.isDelegating = false;
  const self = read(present(cx.self, 'receiver'), span);
  return {
    ...invocationOf(cx, call, instantiation(call.alone), [self], syntax, to.span),
    type: UNIT,
  };
}
