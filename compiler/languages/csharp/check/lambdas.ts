/**
 * Lambdas and method groups, which become delegates. A lambda's body is checked afresh for each
 * delegate that it is tried as, since that gives its parameters their types.
 */
import type { Expression, Local } from '../../../core/expressions';
import { sameType, UNIT, type Type } from '../../../core/types';
import { Diagnostic } from '../../../diagnostics/diagnostic';
import { at, zip } from '../../../support';
import { known } from '../symbols/library';
import { passedType, type Parameter } from '../symbols/members';
import { methodsIn, viewOf } from '../symbols/overriding';
import { resolveType } from '../symbols/scope';
import { isDelegate, withArity } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { isReferenceType, isSubtype } from '../types/relations';
import { checkRoutine, type CheckedRoutine } from './body';
import { dereference, nothing, read, sequence } from './build';
import { callGroup, chooseIn } from './calls';
import type { Context } from './context';
import { commonTypeOf } from './conversions';
import type { Closure } from './markers';
import type { MethodGroup } from './names';
import {
  valueOf,
  variableAt,
  type Argument,
  type Callable,
  type Untyped,
  type Value,
} from './operand';
import { Spills } from './places';

interface DelegateSignature {
  readonly parameters: readonly Parameter[];
  readonly result: Type;
}

export function signatureOfDelegate(type: Type): DelegateSignature | null {
  if (!isDelegate(type)) return null;
  const invoked = at(methodsIn(type, 'Invoke'), 0);
  const view = viewOf(invoked, []);
  const parameters = invoked.method.parameters().map((one) => ({ ...one, type: view(one.type) }));
  return { parameters, result: view(invoked.method.result()) };
}

function standardDelegate(parameters: readonly Type[], result: Type | null): Type | null {
  const args = result === UNIT || !result ? parameters : [...parameters, result];
  const symbol = result && known.find(withArity(result === UNIT ? 'Action' : 'Func', args.length));
  return symbol?.apply(args) ?? null;
}

export function checkLambda(cx: Context, node: ast.ExpressionOf<'lambda'>): Untyped {
  const { body, span } = node;
  const types = node.parameters.flatMap(({ type }) => (type ? resolveType(cx.scope, type) : []));
  const written = types.length === node.parameters.length ? types : null;
  const tried: { key: readonly (Type | null)[]; outcome: CheckedRoutine | null }[] = [];
  let error: Diagnostic | null = null;

  const attempt = (given: readonly Type[], result: Type | null): CheckedRoutine | null => {
    if (given.length !== node.parameters.length) return null;
    const key = [...given, result];
    const isSame = (one: Type | null, other: Type | null): boolean =>
      one && other ? sameType(one, other) : one === other;
    const known = tried.find((one) =>
      one.key.every((type, index) => isSame(type, key[index] ?? null)),
    );
    if (known) return known.outcome;
    const parameters = zip(node.parameters, given).map(([{ name }, type]) => ({
      name,
      type,
      mode: 'value' as const,
    }));
    let outcome: CheckedRoutine | null = null;
    try {
      outcome = checkRoutine(cx, { parameters, result, body, outer: cx.routine });
    } catch (thrown) {
      if (!(thrown instanceof Diagnostic) || thrown.kind !== 'invalid') throw thrown;
      error ??= thrown;
    }
    tried.push({ key, outcome });
    return outcome;
  };
  const resultFor = (given: readonly Type[]): Type | null => {
    const returned = attempt(given, null)?.routine.returned;
    if (!returned) return null;
    const isVoid = returned.every((one) => one.kind === 'value' && one.core.type === UNIT);
    return isVoid ? UNIT : commonTypeOf(returned);
  };
  const callable: Callable = {
    writtenParameters: written,
    resultFor,
    ownType: () => written && standardDelegate(written, resultFor(written)),
    explain() {
      if (error) throw error;
    },
  };
  const convert: Untyped['convert'] = (type) => {
    const wanted = signatureOfDelegate(type);
    if (!wanted || wanted.parameters.some(({ mode }) => mode !== 'value')) return null;
    const given = wanted.parameters.map((one) => one.type);
    if (written?.some((one, index) => !sameType(one, given[index] ?? UNIT))) return null;
    // A block that returns nothing is no function, though its end is not looked at until later.
    const isFruitless = (): boolean =>
      body.kind === 'block' &&
      body.statements.at(-1)?.kind !== 'throw' &&
      resultFor(given) === UNIT;
    const checked = wanted.result !== UNIT && isFruitless() ? null : attempt(given, wanted.result);
    if (!checked) return null;
    const closure: Closure = {
      kind: 'delay',
      body: checked.value,
      heading: checked.heading,
      of: 'lambda',
      type,
      span,
    };
    return () => closure;
  };
  return { kind: 'untyped', what: 'a lambda', span, convert, callable };
}

/** The delegate is a function that passes its parameters on, to an object that is evaluated first. */
export function groupAsOperand(cx: Context, group: MethodGroup): Untyped {
  const { methods, target, span } = group;
  const argumentsFor = (locals: readonly Local[], modes: readonly ast.Mode[]): Argument[] =>
    locals.map((local, index) => {
      const [mode = 'value', value] = [modes[index], read(local, span)];
      return {
        name: null,
        mode,
        operand: mode === 'value' ? valueOf(value) : variableAt(dereference(value)),
      };
    });
  const isAlike = (from: Type, to: Type): boolean =>
    sameType(from, to) || (isReferenceType(from) && isSubtype(from, to));
  const resultOf = (args: readonly Argument[]): Type | null => {
    const choice = chooseIn(cx, group, args);
    if (
      !('method' in choice) ||
      choice.isExpanded ||
      choice.args.length < choice.parameters.length
    ) {
      return null;
    }
    if (choice.args.length > args.length && !isReferenceType(target.type)) return null;
    const fits = choice.args.every(
      ({ operand, target }) => operand.kind === 'value' && isAlike(operand.core.type, target),
    );
    return fits ? viewOf(choice, choice.typeArgs)(choice.method.result()) : null;
  };
  const callable: Callable = {
    writtenParameters: null,
    resultFor: (given) =>
      resultOf(
        argumentsFor(
          given.map((type) => ({ name: 'argument', type, mutable: false })),
          [],
        ),
      ),
    explain: () => undefined,
    ownType() {
      const [only, other] = methods;
      if (!only || other || only.method.typeParameters.length !== group.typeArgs.length) {
        return null;
      }
      const view = viewOf(only, group.typeArgs);
      return standardDelegate(
        only.method.parameters().map(({ type }) => view(type)),
        view(only.method.result()),
      );
    },
  };
  const convert: Untyped['convert'] = (type) => {
    const wanted = signatureOfDelegate(type);
    if (!wanted) return null;
    const parameters = wanted.parameters.map((one) => ({
      name: one.name.text,
      type: passedType(one),
      mutable: false,
    }));
    const args = argumentsFor(
      parameters,
      wanted.parameters.map(({ mode }) => mode),
    );
    const result = resultOf(args);
    if (!result || !isAlike(result, wanted.result)) return null;
    return (): Expression => {
      const spills = new Spills();
      const needsObject = !target.allowsStatic;
      const object =
        needsObject && target.object ? valueOf(spills.value(target.object().core)) : null;
      const call = callGroup(
        cx,
        object ? { ...group, target: { ...target, object: (): Value => object } } : group,
        args,
        span,
      );
      const heading = {
        parameters,
        outputs: [],
        result: wanted.result,
        variables: cx.scope.variables,
        yields: null,
      };
      const body = result === UNIT ? sequence([call], nothing(span)) : call;
      const closure: Closure = { kind: 'delay', body, heading, of: 'method group', type, span };
      return spills.before(closure);
    };
  };
  return { kind: 'untyped', what: `the method \`${group.name.text}\``, span, convert, callable };
}
