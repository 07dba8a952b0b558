/** Lowers what depends on whether a type is a value type. Only where types are reified. */
import type { Expression, ExpressionOf } from '../../../core/expressions';
import type { ReifiedForm } from '../../../core/object-expressions';
import { childrenOf } from '../../../core/walk';
import { isScalar, UNIT, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import type * as lir from '../../../lir/lir';
import { present } from '../../../support';
import { constant, NOWHERE, offsetBy, word, type Location } from '../builder';
import type { Frame } from '../frame';
import { VALUE_OFFSET } from './layout';
import type { Routines } from './routines';

export function lowerReifiedForm(
  routines: Routines,
  node: Expression & ReifiedForm,
  to: Location,
): void {
  const { frame } = routines;
  const { code } = frame;
  if (node.kind === 'zero') return zero(frame, node.type, to);
  const type = node.kind === 'toObject' ? node.value.type : node.type;
  const nature = routines.natureOf(type);
  const needsConstructor = node.kind === 'create' && nature === 'reference';
  if (nature === 'unknown' || (needsConstructor && frame.close(type).kind === 'standIn')) {
    return frame.delegate(node, childrenOf(node), to);
  }

  const held = frame.objects.reification?.heldBy?.(frame.close(type));
  if (held && node.kind !== 'create' && !isCarrier(node)) {
    if (frame.links.varies(type)) return frame.delegate(node, childrenOf(node), to);
    return lowerOptional(routines, node, held, to);
  }

  switch (node.kind) {
    case 'create':
      return needsConstructor ? code.store(to, create(routines, node)) : zero(frame, type, to);
    case 'toObject':
      if (nature === 'reference') return frame.into(node.value, to);
      if (node.value.kind === 'fromObject' && node.value.isCarried) {
        if (node.purpose === 'receiver') return frame.into(node.value.value, to);
        if (isScalar(frame.close(type))) return rebox(routines, node.value, to);
      }
      return code.store(to, box(routines, frame.value(node.value), type, node.span));
    case 'fromObject': {
      const object = frame.operand(node.value);
      if (node.isCarried) return unpack(frame, object, nature === 'value' ? type : null, to);
      if (nature === 'value') routines.checkNull(node.value, object, node.at);
      routines.checkCast(object, type, node.at);
      if (nature === 'reference') return code.store(to, object);
      return code.move(to, offsetBy(code.target(object), VALUE_OFFSET), frame.layout(type));
    }
  }
}

function isCarrier(node: ExpressionOf<'toObject' | 'fromObject'>): boolean {
  return node.kind === 'toObject' ? node.purpose === 'carrier' : node.isCarried === true;
}

function lowerOptional(
  routines: Routines,
  node: ExpressionOf<'toObject' | 'fromObject'>,
  held: Type,
  to: Location,
): void {
  const { frame } = routines;
  const { code } = frame;
  const isInSlot = frame.objects.boxesParameters === true;
  if (node.kind === 'toObject') {
    const optional = frame.value(node.value);
    const part = (index: number): Location => frame.field(optional, node.value.type, 0, index);
    const contents = (): Location => {
      if (!isInSlot) return part(1);
      const value = code.temporary(frame.layout(held));
      unpack(frame, code.load(part(1), 'i64'), held, value);
      return value;
    };
    return code.either(
      code.load(part(0), 'i8'),
      () => code.store(to, box(routines, contents(), held, node.span)),
      () => code.store(to, word(0)),
    );
  }
  const object = frame.operand(node.value);
  routines.checkCast(object, held, node.at);
  code.store(frame.field(to, node.type, 0, 0), code.compare('ne', object, word(0)));
  unpack(frame, object, isInSlot ? null : held, frame.field(to, node.type, 0, 1));
}

export function box(routines: Routines, value: Location, type: Type, span: Span): lir.Operand {
  const { frame } = routines;
  const layout = frame.layout(type);
  frame.links.count('boxes');
  const object = routines.allocate(type, VALUE_OFFSET + layout.size, span);
  frame.code.move(offsetBy(frame.code.target(object), VALUE_OFFSET), value, layout);
  return object;
}

/** `type` is that of the value in the box, if the object is one. */
function unpack(frame: Frame, object: lir.Operand, type: Type | null, to: Location): void {
  const { code } = frame;
  if (!type) return code.store(to, object);
  code.either(
    code.compare('ne', object, word(0)),
    () => code.move(to, offsetBy(code.target(object), VALUE_OFFSET), frame.layout(type)),
    () => zero(frame, type, to),
  );
}

/** A scalar cannot change in its box, so it needs a new one only if it has none. */
function rebox(
  routines: Routines,
  { value, type, span }: ExpressionOf<'fromObject'>,
  to: Location,
): void {
  const { frame } = routines;
  const { code } = frame;
  const object = frame.operand(value);
  code.either(
    code.compare('ne', object, word(0)),
    () => code.store(to, object),
    () => code.store(to, box(routines, constant(frame.scalarType(type), 0), type, span)),
  );
}

/** A value larger than this is zeroed by copying what has been zeroed so far, again and again. */
const ZEROS_BYTES = 256;

function zero(frame: Frame, type: Type, to: Location): void {
  const { code } = frame;
  const { scalar, size } = frame.layout(type);
  if (scalar) return code.store(to, constant(scalar, 0));
  if (size === 0) return;
  const start = code.inMemory(to);
  const first = Math.min(size, ZEROS_BYTES);
  const zeros = code.target(code.pointerTo(frame.data.zeros(first)));
  code.emit({ kind: 'move', to: start, from: zeros, size: word(first) });
  for (let done = first; done < size; done *= 2) {
    const rest = word(Math.min(done, size - done));
    code.emit({ kind: 'move', to: offsetBy(start, done), from: start, size: rest });
  }
}

function create(routines: Routines, { type, span }: Expression): lir.Operand {
  const { frame } = routines;
  const { objects, unit } = frame;
  const closed = frame.close(type);
  const owner = present(closed.kind === 'object' ? closed : null, 'class');
  const method = present(objects.reification?.constructorOf(owner.class), 'constructor');
  const object = routines.allocate(type, unit.objectLayouts.sizeOf(owner), span);
  const typeArgs = type.kind === 'object' ? type.args : owner.args;
  const call = { callee: objects.compiled(method), typeArgs, span };
  frame.call(call, [{ value: object, type }], UNIT, NOWHERE);
  return object;
}
