/**
 * Closures. One is checked in the midst of the function around it, and shares its unknowns. As in
 * rustc, the bounds on the type that is expected give it its signature and its kind; without any, its
 * kind is the most that its body allows.
 */
import { after, declare } from '../../../core/build';
import { substituteConstraint } from '../../../core/declarations';
import type { Expression } from '../../../core/expressions';
import type { Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { at, lazy, plural, zip } from '../../../support';
import { analyseCaptures } from '../flow/captures';
import { markDecided } from '../flow/guards';
import { checkMoves } from '../flow/moves';
import { asGivens, withSupertraits } from '../infer/assumptions';
import { isOpen, resolve } from '../infer/unification';
import type { TraitReference } from '../items/context';
import type * as ast from '../syntax/ast';
import { allows, CALL_KINDS, callKindOf, outputOf, type CallKind } from '../synthetic/callable';
import { Closure, type ClosureCode } from '../synthetic/closure';
import type { CallSignature } from '../synthetic/provider';
import { bindingsOf, objectOf } from '../synthetic/trait-object';
import { checkFunction } from './body';
import type { BodyContext, Checked, ClosureFrame, Variable } from './context';
import { branch } from './control';
import { revealIn } from './reveal';

interface Expectation {
  readonly kind?: CallKind;
  readonly signature?: CallSignature;
}

export function checkClosure(
  cx: BodyContext,
  node: ast.ExpressionOf<'closure'>,
  expected: Type | null,
): Checked {
  const { span } = node;
  const owner = cx.owner ?? unsupported(span, 'a closure in a type');
  const expectation = expected ? expectationFrom(cx, cx.current(expected), node) : {};
  const { parameters: types, result } = signatureOf(cx, node, expectation.signature);
  const frame: ClosureFrame = {
    parent: cx.closure,
    suffix: `${cx.closure?.suffix ?? ''}::{closure#${node.number()}}`,
    mentioned: new Set(),
  };

  const inputs = zip(node.parameters, types).map(([{ pattern }, type]) => ({ pattern, type }));
  const { value: body } = branch(cx, () =>
    cx.inClosure(frame, result, () =>
      cx.scoped(() => checkFunction(cx, inputs, node.body, result)),
    ),
  );
  cx.solver.require({ kind: 'sized', type: result }, node.result.span);

  let isAnalysed = false;
  const code = lazy((): ClosureCode => {
    if (isAnalysed) invalid(span, 'a closure cannot capture, take or return itself');
    isAnalysed = true;
    const value = cx.inClosure(frame, result, body.value.emit);
    return convert(cx, closure, { ...body, value }, frame, node.isMove, expectation.kind);
  });
  const closure: Closure = new Closure({
    span,
    owner,
    suffix: frame.suffix,
    signature: () => ({ parameters: types.map(resolve), result: resolve(result) }),
    mentionsVariables: frame.mentioned.size > 0,
    code,
  });
  cx.closures.push(closure);
  return cx.node(closure.type, span, () => ({
    kind: 'construct',
    variant: 0,
    fields: code().captures.map(({ value }) => value),
  }));
}

function expectationFrom(cx: BodyContext, expected: Type, { span }: ast.Expression): Expectation {
  if (expected.kind === 'functionPointer') {
    const { args } = expected;
    return {
      kind: 'Fn',
      signature: { parameters: args.slice(0, -1), result: at(args, args.length - 1) },
    };
  }
  const bounds = boundsOn(cx, expected);
  const family = withSupertraits(asGivens(bounds)).map(({ bound }) => bound);
  const kind = CALL_KINDS.find((one) => family.some((bound) => callKindOf(bound.class) === one));
  const output = family
    .flatMap(({ equalities }) => equalities)
    .find(({ projection }) => projection.member === outputOf(cx.crate));
  const inputs = output && cx.current(cx.solver.normalise(at(output.projection.args, 1), span));
  if (!output || inputs?.kind !== 'tuple') return { kind };
  return {
    kind,
    signature: { parameters: inputs.args, result: cx.solver.normalise(output.type, span) },
  };
}

function boundsOn(cx: BodyContext, expected: Type): TraitReference[] {
  if (expected.kind === 'dynamic') {
    return [substituteConstraint(objectOf(expected).bound, bindingsOf(expected))];
  }
  if (!isOpen(expected)) return [];
  return cx.solver
    .pendingOn(expected)
    .flatMap((claim) => (claim.kind === 'trait' ? [claim.bound] : []));
}

function signatureOf(
  cx: BodyContext,
  node: ast.ExpressionOf<'closure'>,
  wanted: CallSignature | undefined,
): CallSignature {
  const count = node.parameters.length;
  if (wanted && wanted.parameters.length !== count) {
    invalid(
      node.span,
      `this closure is expected to take ${plural(wanted.parameters.length, 'argument')}, not ${count}`,
    );
  }
  const agreed = (written: ast.TypeExpression, expected: Type | undefined): Type => {
    const type = cx.type(written);
    if (expected) cx.unify(type, expected, written.span);
    return type;
  };
  return {
    parameters: node.parameters.map(({ type }, index) => agreed(type, wanted?.parameters[index])),
    result: agreed(node.result, wanted?.result),
  };
}

/** Makes a method of a body that names the variables around it. */
function convert(
  cx: BodyContext,
  closure: Closure,
  { parameters, value }: { parameters: readonly Variable[]; value: Expression },
  { mentioned }: ClosureFrame,
  isMove: boolean,
  expectedKind: CallKind | undefined,
): ClosureCode {
  const { span, owner } = closure.definition;
  const isCopy = (type: Type): boolean => cx.isCopy(type, span);
  if (owner.origin === 'program') checkMoves(value, isCopy);

  const outer = new Set([...mentioned].map((variable) => variable.local()));
  const { captures, need, rewrite } = analyseCaptures(value, outer, isMove, isCopy, span);
  if (need && expectedKind && !allows(need.kind, expectedKind)) {
    const deed = need.kind === 'FnOnce' ? 'move out of' : 'change or mutably borrow';
    invalid(
      need.span,
      `cannot ${deed} \`${need.name}\`: it is captured by an \`${expectedKind}\` closure`,
    );
  }
  return {
    kind: expectedKind ?? need?.kind ?? 'Fn',
    captures,
    write(self, args): Expression {
      const bindings = zip(parameters, args).map(([variable, arg]) =>
        declare(variable.local(), arg, span),
      );
      return revealIn(cx, markDecided(closure.callable.call(), after(bindings, rewrite(self))));
    },
  };
}
