/** Calls, whose arguments have been translated. One through a table passes and returns only words. */
import { after } from '../../../core/build';
import type { Expression, ExpressionOf } from '../../../core/expressions';
import { WORD, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { present, zip } from '../../../support';
import { callOf } from '../../words/build';
import { pinned } from '../build';
import { shown, type Spelling } from '../notation';
import { heldType } from '../values/boxes';
import type { Callee } from './callees';
import { methodCode } from './layout';
import { ownerOf } from './owners';
import type { Implicit, Scope } from './scope';

/** What a callee says that it takes and gives. */
export interface Declared {
  readonly parameters: readonly Type[];
  readonly result: Type;
}

/** Where a call stands, and the type that it has there. */
export type Site = Pick<Expression, 'type' | 'span'>;

/** A body has its types with every projection resolved that can be. */
export function declaredBy({ callee, isIndirect }: Callee): Declared {
  if (isIndirect) return callee.signature();
  const { parameters, value } = present(callee.body(), `body of ${callee.name}`);
  return { parameters: parameters.map(({ type }) => type), result: value.type };
}

export function call(
  scope: Scope,
  callee: Callee,
  args: readonly Expression[],
  site: Site,
): Expression {
  if (callee.isIndirect) return callMethod(scope, callee, args, site);
  const { parameters, result } = declaredBy(callee);
  const passed = [
    ...implicitsFor(scope, callee, site.span).map(({ value }) => value),
    ...zip(parameters, args).map(([type, arg]) => scope.as(type, arg)),
  ];
  const direct = callOf(scope.unit.functionFor(callee.callee), passed, heldType(result));
  return scope.received({ ...direct, span: site.span }, result, site.type);
}

/** Its boxes, and then its dictionaries unless it is erased. */
export function implicitsFor(scope: Scope, callee: Callee, span: Span): Implicit[] {
  const isErased = !callee.isIndirect && scope.unit.isErased(callee.callee);
  return [
    ...scope.boxesFor(ownerOf(callee), callee.typeArgs),
    ...(isErased ? [] : callee.evidence).map((one) => scope.dictionaryFor(one, span)),
  ];
}

function callMethod(
  scope: Scope,
  callee: Callee,
  args: readonly Expression[],
  site: Site,
): Expression {
  const { callee: method, typeArgs, evidence } = callee;
  const { parameters, result } = method.signature();
  const [first, ...others] = evidence.map((one) => scope.dictionaryFor(one, site.span));
  const { value, erased } = present(first, 'dictionary');
  const implicits = [...scope.boxesFor(ownerOf(callee), typeArgs), ...others].map((i) => i.value);
  const words = zip(parameters, args).map(([type, arg]) => scope.send(arg, type));

  const effects: Expression[] = [];
  const operands = erased ? words.map((word) => pinned(word, 'argument', effects)) : words;
  const found = erased ? erased.lookUp(method, operands, site.span) : value;
  const dictionary = pinned(found, 'dictionary', effects);
  const code = methodCode(dictionary, present(method.methodOf, 'class'), method);
  const made = callThrough(scope, code, [dictionary, ...implicits, ...operands], method, site.span);

  const name = method.name.replace(/^.*::/, '');
  const spelling: Spelling = (print) =>
    `${print(found)}.${name}(${[...implicits, ...words].map(print).join(', ')})`;
  return scope.arrive(shown(after(effects, made), spelling), result, site.type);
}

/** `code` is evaluated after the arguments, so a call that they cut short does not count. */
export function callThrough(
  scope: Scope,
  code: Expression,
  args: readonly Expression[],
  target: ExpressionOf<'callCode'>['target'],
  span: Span,
): Expression {
  const counted = scope.counted('countIndirectCall', code);
  return { kind: 'callCode', code: counted, args, target, type: WORD, span };
}
