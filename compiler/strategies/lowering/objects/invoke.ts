/**
 * Lowers the call of a method. A virtual one finds its code in one of three ways:
 *
 *     a class's method        at a fixed slot of the receiver's class object
 *     an interface's method   by searching that for the interface's table
 *     a generic method        by the same search, with a key for the method and its type arguments
 *
 * Where the receiver's type is a type parameter, a body that knows its argument may know the code
 * too. One that does not even know whether that is a reference leaves the call to its dictionary.
 */
import type { Target } from '../../../core/closed-world';
import type { Expression, ExpressionOf } from '../../../core/expressions';
import { rawType } from '../../../core/subtyping';
import { elementOf, SIZE, type ObjectType, type Type } from '../../../core/types';
import type * as lir from '../../../lir/lir';
import { at, present } from '../../../support';
import { classNeed, type Need } from '../../needs';
import { offsetBy, type Location } from '../builder';
import type { Argument } from '../frame';
import type { Callee } from '../linkage';
import { box } from './boxes';
import { WORD_BYTES } from './layout';
import type { ObjectModel, VirtualCall } from './model';
import type { Routines } from './routines';

type Invoke = ExpressionOf<'invoke'>;

export function lowerInvoke(routines: Routines, node: Invoke, to: Location): void {
  const { frame } = routines;
  const traceLine = routines.traceLine(node.method, node.at);
  const parameter = node.isVirtual ? receiverParameterOf(node) : null;
  const argument = parameter && frame.close(parameter);
  const isValue = node.isConstrained && routines.natureOf(receiverTypeOf(node)) === 'value';
  const isOpaque = argument?.kind === 'standIn' && !argument.shape.isReference;

  if (isOpaque || (isValue && dependsOnDictionary(routines, node))) {
    const receiver = at(node.args, 0);
    const operands = node.args.with(
      0,
      node.isConstrained ? receiver : retyped(receiver, parameter),
    );
    return frame.delegate(node, operands, to, traceLine);
  }

  const args = frame.argumentsOf(node.args);
  const callee = isValue ? onValue(routines, node, args) : onObject(routines, node, args, argument);
  if (!callee) return frame.code.endUnreachable();
  routines.noteSite(node);
  frame.emitCall(callee, args, node.type, to, traceLine);
}

function receiverTypeOf({ args, isConstrained }: Invoke): Type {
  const { type } = at(args, 0);
  return isConstrained ? elementOf(type) : type;
}

/** The type parameter that is the receiver's type, before any cast. */
function receiverParameterOf(node: Invoke): Type | null {
  let type = receiverTypeOf(node);
  for (let part = at(node.args, 0); type.kind !== 'variable' && part.kind === 'cast';) {
    part = part.value;
    ({ type } = part);
  }
  return type.kind === 'variable' ? type : null;
}

function retyped(receiver: Expression, type: Type | null): Expression {
  return receiver.kind === 'cast' && type ? { ...receiver, type } : receiver;
}

function dependsOnDictionary({ frame }: Routines, node: Invoke): boolean {
  return [receiverTypeOf(node), siteOf(node), ...node.typeArgs].some((type) =>
    frame.links.varies(type),
  );
}

function siteOf({ site, method }: Invoke): ObjectType {
  return site ?? rawType(method.owner);
}

function closedCall({ frame }: Routines, node: Invoke): VirtualCall {
  const site = frame.close(siteOf(node)) as ObjectType;
  return { method: node.method, site, typeArgs: node.typeArgs.map(frame.close) };
}

function direct({ frame }: Routines, target: Target, { span }: Invoke): Callee {
  return frame.links.calleeOf({ callee: target.function, typeArgs: target.typeArgs, span });
}

/** May replace the receiver in `args`. Gives `null` for a call that a test of its type must rule out. */
function onValue(routines: Routines, node: Invoke, args: Argument[]): Callee | null {
  const { frame } = routines;
  const { objects, code } = frame;
  const reification = present(objects.reification, 'reified types');
  const call = closedCall(routines, node);
  let type: Type = frame.close(receiverTypeOf(node));
  const held = call.site.class.isInterface && reification.heldBy?.(type);
  if (held) {
    // An optional has the interfaces of what it holds, which a test has shown to be there.
    const place = frame.field(code.target(code.load(at(args, 0).value, 'i64')), type, 0, 1);
    args[0] = { value: code.pointerTo(code.inMemory(place)), type: SIZE };
    type = held;
  }
  const owner = frame.close(reification.boxOf(type)) as ObjectType;
  if (!reification.isSubtype(owner, call.site)) return null;
  const { method, site } = reification.implementationIn(owner, call.method, call.site);
  const own = reification.forwardedBy(method);
  if (!own) {
    const value = code.target(code.load(at(args, 0).value, 'i64'));
    args[0] = { value: box(routines, value, type, node.span), type: owner };
  }
  const typeArgs = [...site.args, ...call.typeArgs];
  return direct(routines, { function: objects.compiled(own ?? method), typeArgs }, node);
}

/** Likewise. `argument` is what the receiver's type parameter stands for, if it has one. */
function onObject(
  routines: Routines,
  node: Invoke,
  args: Argument[],
  argument: Type | null,
): Callee {
  const { code, objects } = routines.frame;
  const { method } = node;
  const isInstanceCall = method.form !== 'static';
  let receiver = isInstanceCall ? code.load(at(args, 0).value, 'i64') : null;
  if (receiver && node.isConstrained) {
    receiver = code.load(code.target(receiver), 'i64');
    args[0] = { value: receiver, type: SIZE };
  }
  if (receiver && receiverTypeOf(node).kind !== 'reference') {
    routines.checkNull(at(node.args, 0), receiver, node.at);
  }

  if (!receiver || !node.isVirtual) {
    const typeArgs = [...(node.site?.args ?? []), ...node.typeArgs];
    return direct(routines, { function: objects.compiled(method), typeArgs }, node);
  }
  const known =
    argument?.kind === 'object' &&
    !dependsOnDictionary(routines, node) &&
    objects.onlyTargetIn(argument, closedCall(routines, node));
  return known ? direct(routines, known, node) : lookUp(routines, node, receiver);
}

function lookUp(routines: Routines, node: Invoke, receiver: lir.Operand): Callee {
  const { code, links, objects, unit } = routines.frame;
  const { method, typeArgs, span } = node;
  const { owner } = method;
  const site = siteOf(node);
  routines.noteDispatch({ kind: 'call', method, site, typeArgs, span });

  const { key, slot } = positionOf({ method, site, typeArgs }, objects);
  let table: lir.Address;
  if (key) {
    const found = code.register('i64');
    routines.call('interfaceTable', [receiver, links.addressOf(key, span)], node.at, found);
    table = code.target(found);
  } else {
    const classObject = code.load(code.target(receiver), 'i64');
    table = offsetBy(
      code.target(classObject),
      unit.objectLayouts.methodTableOffset(objects.runtime),
    );
  }
  const pointer = code.load(offsetBy(table, WORD_BYTES * slot), 'i64');
  const description = `${owner.isInterface ? 'interface' : 'virtual'} ${owner.name}.${method.name}`;
  links.count('indirectCalls');
  return { callee: { pointer, description }, hidden: [] };
}

/** The table that a call searches for, unless it uses the class's own; and the slot in it. */
export function positionOf(
  { method, site, typeArgs }: VirtualCall,
  model: ObjectModel,
): { key: Need | null; slot: number } {
  const seen = model.reification ? site : rawType(method.owner);
  if (typeArgs.length > 0) {
    return { key: { kind: 'selector', of: method, types: [seen, ...typeArgs] }, slot: 0 };
  }
  return { key: method.owner.isInterface ? classNeed(seen) : null, slot: model.slotOf(method) };
}
