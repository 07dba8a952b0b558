/**
 * Function pointers and dynamic types. The function that either names may be generic, so both keep
 * its givens, as a dictionary keeps its context. A pointer's type may be known only as `fn(T) -> T`, so
 * everything that goes through one is boxed.
 */
import { after } from '../../../core/build';
import type { Evidence } from '../../../core/declarations';
import type { Expression, ExpressionOf } from '../../../core/expressions';
import type { DynamicInterface } from '../../../core/pointer-expressions';
import { elementOf, functionPointer, type DynamicType, type Type } from '../../../core/types';
import { at, present, zip } from '../../../support';
import { codeOf, integer, wordOf } from '../../words/build';
import { pinned } from '../build';
import { shown } from '../notation';
import type { Unit } from '../unit';
import { classOf, nameOf } from '../values/classes';
import { addressIn, dynamicOf, isMutable, referenceTo, vtableIn } from '../values/references';
import { STAND_IN_WORD } from '../values/routines';
import { calleeOf } from './callees';
import { callThrough, implicitsFor } from './calls';
import { ownerOf } from './demands';
import { tableOf } from './layout';
import { givensOf, type Scope } from './scope';
import { bridge, wordsOf } from './tables';

const CODE_WORD = 1;
const ANYTHING: Type = { kind: 'variable', name: '_', maybeUnsized: false };

export function pointerTo(scope: Scope, node: ExpressionOf<'pointerTo'>): Expression {
  const { unit } = scope;
  const named = calleeOf(node);
  const { typeParameters, constraints, parameters } = named.callee.signature();
  const evidence = constraints.map((_, index): Evidence => ({ kind: 'given', index }));
  const code = bridge(
    unit,
    { ...named, typeArgs: typeParameters, evidence },
    { parameters: parameters.map(() => ANYTHING), result: ANYTHING },
    (record) =>
      givensOf(unit.demandsOf(ownerOf(named)), constraints, wordsOf(record, CODE_WORD + 1)),
  );
  const start = [classOf(functionPointer(parameters, ANYTHING)).address, codeOf(code)];
  return scope.record(start, implicitsFor(scope, named, node.span), false).value;
}

export function callPointer(
  scope: Scope,
  { type, span }: ExpressionOf<'callPointer'>,
  pointer: Expression,
  args: readonly Expression[],
): Expression {
  const effects: Expression[] = [];
  const block = pinned(pointer, 'pointer', effects);
  const words = args.map((arg) => scope.word(arg));
  const made = callThrough(scope, wordOf(block, CODE_WORD), [block, ...words], 'closure', span);
  const whole = shown(
    after(effects, made),
    (print) => `(*${print(pointer)})(${words.map(print).join(', ')})`,
  );
  return scope.received(whole, ANYTHING, type);
}

function dynamicBehind(pointer: Type): DynamicType {
  const target = elementOf(pointer);
  return present(target.kind === 'dynamic' ? target : null, 'dynamic type');
}

/** One serves every hidden type, since its code finds the methods in the vtable's dictionaries. */
export function interfaceTable(dynamic: DynamicType, unit: Unit): Expression {
  const of: DynamicInterface = dynamic.interface;
  return tableOf(`{${nameOf(dynamic)}}`, () => [
    classOf(dynamic).bare(),
    ...of.slots().map((slot) => {
      if (slot.kind !== 'function') return integer(0);
      const code = bridge(unit, calleeOf(slot), slot.callee.signature(), (vtable) =>
        givensOf(unit.demandsOf(of), of.constraints(), wordsOf(vtable, 1)),
      );
      return codeOf(code, slot.callee);
    }),
  ]);
}

export function pack(scope: Scope, node: ExpressionOf<'pack'>, pointer: Expression): Expression {
  const dynamic = dynamicBehind(node.type);
  const parts = [
    ...scope.boxesFor(dynamic.interface, [elementOf(node.pointer.type), ...dynamic.args]),
    ...node.evidence.map((one) => scope.dictionaryFor(one, node.span)),
  ];
  const vtable = scope.record([scope.unit.vtableFor(dynamic)], parts, false);
  return dynamicOf(pointer, vtable.value, isMutable(node.type));
}

export function callSlot(
  scope: Scope,
  node: ExpressionOf<'callSlot'>,
  object: Expression,
  args: readonly Expression[],
): Expression {
  const slot = at(dynamicBehind(node.object.type).interface.slots(), node.slot);
  const method = present(slot.kind === 'function' ? slot.callee : null, 'function in a slot');
  const { parameters, result } = method.signature();
  const words = zip(parameters.slice(1), args).map(([type, arg]) => scope.send(arg, type));

  const effects: Expression[] = [];
  const pointer = pinned(object, 'object', effects);
  const vtable = vtableIn(pointer);
  const receiver = referenceTo(addressIn(pointer), isMutable(at(parameters, 0)));
  const code = wordOf(wordOf(vtable, 0), STAND_IN_WORD + 1 + node.slot);
  const made = callThrough(scope, code, [vtable, receiver, ...words], method, node.span);
  const whole = shown(
    after(effects, made),
    (print) => `${print(object)}.vtable.${slot.name}(${words.map(print).join(', ')})`,
  );
  return scope.arrive(whole, result, node.type);
}
