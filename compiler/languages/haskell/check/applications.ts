/** Uses of names, and applications. This is the one place where constraints arise and dictionaries are passed. */
import type { Expression, Local } from '../../../core/expressions';
import { functionType, substitute, substitution, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { at, zip } from '../../../support';
import { Method } from '../entities/classes';
import { splitFunction, type Variable } from '../entities/variable';
import { evidenceOf, prove, type Wanted } from '../infer/entailment';
import { settled, unify } from '../infer/unification';
import type { Site } from '../report/usage';
import type * as ast from '../syntax/ast';
import { libraryName } from '../syntax/shorthands';
import { applyTo, lambdas, read, sharingAll, suspend, thunkLocal } from './build';
import { lookUp, takeParameters, unknown, type Context, type Emit } from './context';
import { check } from './expressions';

/** Something that is ready to be given its arguments. */
interface Callee {
  readonly arity: number;
  call(args: readonly Expression[], result: Type): Expression;
}

interface Head {
  readonly type: Type;
  emit(): Callee;
}

export function instantiate(
  cx: Context,
  variable: Variable,
  name: ast.Name,
  setting: Site['setting'],
): Head {
  const { span } = name;
  const { variables, context, type: declared } = variable.scheme();
  cx.late.use(cx, declared);
  const type = cx.parameters.use(cx, declared, span);
  const typeArgs = variables.map(() => unknown(cx));
  const bindings = substitution(variables, typeArgs);
  const fill = (generic: Type): Type =>
    variables.length === 0 ? generic : substitute(generic, bindings);
  const wanted = context.map((one): Wanted => ({
    class: one.class,
    type: fill(one.type),
    givens: cx.givens,
    span,
  }));
  cx.wanted.push(...wanted);

  return {
    type: fill(type),
    emit(): Callee {
      const proofs = wanted.map((one) => prove(cx.module, one));
      if (proofs.length > 0) {
        cx.usage?.sites.push({ name, isMethod: variable instanceof Method, proofs, setting });
      }
      const [types, evidence] = [typeArgs.map(settled), proofs.map(evidenceOf)];
      return {
        arity: variable.arity,
        call: (args, result) =>
          variable.call({ typeArgs: types, evidence, args, type: result, span }),
      };
    },
  };
}

function checkHead(cx: Context, head: ast.Expression, setting: Site['setting']): Head {
  if (head.kind === 'name') return instantiate(cx, lookUp(cx, head.name), head.name, setting);
  const type = unknown(cx);
  const emit = check(cx, head, type);
  return {
    type,
    emit(): Callee {
      const value = emit();
      return { arity: 0, call: () => value };
    },
  };
}

/** A recursive call that passes a parameter on, unchanged, tells nothing about its type. */
function checkArgument(cx: Context, arg: ast.Expression, parameter: Type): Emit {
  const isPassedOn =
    cx.parameters.isOpenIn(cx, parameter) &&
    arg.kind === 'name' &&
    lookUp(cx, arg.name).scheme().type === parameter;
  cx.parameters.touch(cx, parameter);
  const emit = check(cx, arg, parameter);
  if (isPassedOn) cx.parameters.declare(cx, parameter);
  return emit;
}

export function checkApplication(
  cx: Context,
  node: ast.ExpressionOf<'name' | 'apply'>,
  expected: Type,
): Emit {
  const { span } = node;
  const args = node.kind === 'apply' ? node.args : [];
  const head = node.kind === 'apply' ? checkHead(cx, node.head, node) : checkHead(cx, node, null);
  const { parameters, result } = takeParameters(cx, head.type, args.length, span);
  const holes = parameters.filter((_, index) => at(args, index).kind === 'hole');
  unify(
    expected,
    holes.reduceRight((to, from) => functionType(from, to), result),
    span,
  );
  const emits = zip(args, parameters).map(([arg, type]) =>
    arg.kind === 'hole' ? null : checkArgument(cx, arg, type),
  );

  return () => {
    const callee = head.emit();
    const thunks = emits.map((emit) => emit && suspend(emit()));
    return applyCallee(callee, settled(head.type), thunks, span);
  };
}

/** Holes, and the arguments that the callee still lacks, become the parameters of a closure. */
function applyCallee(
  callee: Callee,
  type: Type,
  args: readonly (Expression | null)[],
  span: Span,
): Expression {
  const { arity } = callee;
  const saturated = (all: readonly Expression[]): Expression =>
    all
      .slice(arity)
      .reduce(applyTo, callee.call(all.slice(0, arity), splitFunction(type, arity).result));
  const given = args.filter((arg) => arg !== null);
  if (given.length === args.length && given.length >= arity) return saturated(given);

  return sharingAll(given, (copies) => {
    const waiting = copies.toReversed();
    const open: Local[] = [];
    const all = splitFunction(type, Math.max(arity, args.length)).parameters.map(
      (parameter, index) => {
        const copy = args[index] && waiting.pop();
        if (copy) return copy;
        open.push(thunkLocal('eta', parameter));
        return read(at(open, open.length - 1), span);
      },
    );
    return lambdas(open, saturated(all));
  });
}

/** A call of a function of the library that has no constraints, written once inference is over. */
export function callLibrary(
  cx: Context,
  name: string,
  typeArgs: readonly Type[],
  values: readonly Expression[],
  span: Span,
): Expression {
  const variable = cx.module.findValue(libraryName(name, span));
  const { variables, type } = variable.scheme();
  const call = (args: readonly Expression[], result: Type): Expression =>
    variable.call({ typeArgs, evidence: [], args, type: result, span });
  const callee = { arity: variable.arity, call };
  return applyCallee(
    callee,
    substitute(type, substitution(variables, typeArgs)),
    values.map(suspend),
    span,
  );
}

export function applyHead(head: Head, values: () => readonly Expression[], span: Span): Expression {
  const callee = head.emit();
  return applyCallee(callee, settled(head.type), values().map(suspend), span);
}
