/**
 * Function pointers and dynamic types. The function that either names may be generic, so both keep
 * its givens, as a dictionary keeps its context. A pointer's type may be known only as `fn(T) -> T`, so
 * everything that goes through one is boxed.
 */
import { after, sequence } from '../../../core/build';
import type { Evidence, FunctionDeclaration } from '../../../core/declarations';
import type { Expression, ExpressionOf } from '../../../core/expressions';
import type { DynamicInterface, Mention, VtableSlot } from '../../../core/pointer-expressions';
import {
  elementOf,
  functionPointer,
  UNIT,
  WORD,
  type DynamicType,
  type Type,
} from '../../../core/types';
import { at, present, zip } from '../../../support';
import {
  blockOf,
  callOf,
  choose,
  codeOf,
  equals,
  integer,
  sharing,
  wordOf,
} from '../../words/build';
import { pinned, routine, unreachable } from '../build';
import { shown, shownAs, shownAsCall } from '../notation';
import type { Unit } from '../unit';
import { classOf, nameOf } from '../values/classes';
import { textOf } from '../values/constants';
import {
  addressIn,
  dynamicOf,
  isMutable,
  referenceTo,
  VTABLE_RECORD,
  vtableIn,
} from '../values/references';
import { WRITERS } from '../values/routines';
import { calleeOf } from './callees';
import { callThrough, implicitsFor, type Declared } from './calls';
import { measuresIn } from './demands';
import { tableOf } from './layout';
import { dynamicBehind, ownerOf } from './owners';
import { givensOf, type Implicit, type Scope } from './scope';
import { bridge, wordsOf } from './tables';

const CODE_WORD = 1;
const ANYTHING: Type = { kind: 'variable', name: '_', maybeUnsized: false };

/** In place of the measure of a type that generic code of the prelude has hidden. */
const UNTOLD: Implicit = { value: integer(0), key: '', isOpen: false };

const REQUIRE_TOLD = routine('vtable.measure', [WORD], (box) => {
  const message = 'unsupported: the size of a boxed value that the library has hidden\n';
  const stop = sequence([callOf(WRITERS.writeError, [textOf(message)], UNIT)], unreachable(WORD));
  return choose(equals(box, 0), stop, box);
});

function allBoxed(callee: FunctionDeclaration): Declared {
  return { parameters: callee.signature().parameters.map(() => ANYTHING), result: ANYTHING };
}

export function pointerTo(scope: Scope, node: ExpressionOf<'pointerTo'>): Expression {
  const { unit } = scope;
  const named = calleeOf(node);
  const { typeParameters, constraints, parameters } = named.callee.signature();
  const evidence = constraints.map((_, index): Evidence => ({ kind: 'given', index }));
  const code = bridge(
    unit,
    { ...named, typeArgs: typeParameters, evidence },
    allBoxed(named.callee),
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

/**
 * An upcast keeps the slots, and a call through one knows only the interface that it sees. The two agree
 * on a class's method, but not on a function that was made for one interface.
 */
function declaredIn({ callee }: Mention): Declared {
  return callee.methodOf ? callee.signature() : allBoxed(callee);
}

/** A vtable's record has a box for each measure of the hidden type, before its givens. */
function measuresAmong(slots: readonly VtableSlot[]): number {
  return slots.filter(({ kind }) => kind === 'measure').length;
}

/** One serves every hidden type, since its code finds the methods in the dictionaries of its record. */
export function interfaceTable(dynamic: DynamicType, unit: Unit): Expression {
  const of: DynamicInterface = dynamic.interface;
  return tableOf(`{${nameOf(dynamic)}}`, () =>
    of.slots().map((slot) => {
      if (slot.kind !== 'function') return integer(0);
      const code = bridge(unit, calleeOf(slot), declaredIn(slot), (record) =>
        givensOf(
          unit.demandsOf(of),
          of.constraints(),
          wordsOf(record, 1 + measuresAmong(of.slots())),
        ),
      );
      return codeOf(code, slot.callee.methodOf ? slot.callee : undefined);
    }),
  );
}

export function pack(scope: Scope, node: ExpressionOf<'pack'>, pointer: Expression): Expression {
  const dynamic = dynamicBehind(node.type);
  const parts = [
    ...measuresIn(node).map((demand) => scope.boxIfTold(demand) ?? UNTOLD),
    ...scope.boxesFor(dynamic.interface, [elementOf(node.pointer.type), ...dynamic.args]),
    ...node.evidence.map((one) => scope.dictionaryFor(one, node.span)),
  ];
  const record = scope.record([scope.unit.vtableFor(dynamic)], parts, false);
  const vtable = scope.record([classOf(dynamic).bare()], [record], false);
  return dynamicOf(pointer, shownAs(vtable.value, record.value), isMutable(node.type));
}

/** The same value behind an interface whose slots are the first ones of its own. */
export function upcast(pointer: Expression, to: Type): Expression {
  const dynamic = dynamicBehind(to);
  const word = sharing(pointer, (from) => {
    const vtable = blockOf([classOf(dynamic).bare(), wordOf(vtableIn(from), VTABLE_RECORD)]);
    return dynamicOf(from, vtable, isMutable(to));
  });
  return shownAsCall(word, `upcast<${nameOf(dynamic)}>`, [pointer]);
}

export function callSlot(
  scope: Scope,
  node: ExpressionOf<'callSlot'>,
  object: Expression,
  args: readonly Expression[],
): Expression {
  const slots = dynamicBehind(node.object.type).interface.slots();
  const found = at(slots, node.slot);
  if (found.kind === 'measure') {
    const record = wordOf(vtableIn(object), VTABLE_RECORD);
    const box = callOf(REQUIRE_TOLD, [
      wordOf(record, 1 + measuresAmong(slots.slice(0, node.slot))),
    ]);
    return scope.as(
      node.type,
      shown(box, (print) => `${print(object)}.vtable.${found.name}`),
    );
  }
  const slot = present(found.kind === 'function' ? found : null, 'function in a slot');
  const { parameters, result } = declaredIn(slot);
  const words = zip(parameters.slice(1), args).map(([type, arg]) => scope.send(arg, type));

  const effects: Expression[] = [];
  const pointer = pinned(object, 'object', effects);
  const record = wordOf(vtableIn(pointer), VTABLE_RECORD);
  const receiver = referenceTo(
    addressIn(pointer),
    isMutable(at(slot.callee.signature().parameters, 0)),
  );
  const code = wordOf(wordOf(record, 0), 1 + node.slot);
  const made = callThrough(scope, code, [record, receiver, ...words], slot.callee, node.span);
  const whole = shown(
    after(effects, made),
    (print) => `${print(object)}.vtable.${slot.name}(${words.map(print).join(', ')})`,
  );
  return scope.arrive(whole, result, node.type);
}
