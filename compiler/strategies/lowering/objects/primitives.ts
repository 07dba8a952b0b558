import type { OBJECT_INTRINSICS } from '../../../core/expressions';
import { PORTABLE_ADDRESS_BITS } from '../../../lir/globals';
import type * as lir from '../../../lir/lir';
import { constant, NOWHERE, offsetBy, word, type Location } from '../builder';
import type { Frame } from '../frame';
import { allocateArray, bytesIn, elementsOf } from './heap';

/** Odd, so that it spreads neighbouring addresses out and maps no two together. */
const IDENTITY_MULTIPLIER = 0x9e37_79b1;

export function lowerObjectPrimitive(
  frame: Frame,
  operator: keyof typeof OBJECT_INTRINSICS,
  operand: (index: number) => lir.Operand,
): Location {
  const { code } = frame;
  const classOfFirst = (): lir.Operand => code.load(code.target(operand(0)), 'i64');
  const elementSize = (): lir.Operand => {
    const offset = frame.unit.objectLayouts.offsetOf(
      frame.objects.runtime.classObjectField('elementSize'),
    );
    const size = code.load(offsetBy(code.target(classOfFirst()), offset), 'i32');
    return code.convert(size, 'i64', false);
  };
  const trace = (buffer: lir.Operand): lir.Operand => {
    const to = code.register('i64');
    code.emit({ kind: 'trace', to, buffer });
    return to;
  };

  switch (operator) {
    case 'writeOutputBytes':
    case 'writeErrorBytes': {
      const stream = operator === 'writeOutputBytes' ? 'stdout' : 'stderr';
      const size = code.convert(operand(1), 'i64', false);
      code.emit({ kind: 'write', stream, from: elementsOf(code, operand(0)), size });
      return NOWHERE;
    }
    case 'classOf':
      return classOfFirst();
    case 'identityOf': {
      const address = code.convert(operand(0), 'i32', false);
      const portable = code.binary('and', address, constant('i32', 2 ** PORTABLE_ADDRESS_BITS - 1));
      const spread = code.binary('mul', portable, constant('i32', IDENTITY_MULTIPLIER));
      return code.binary('shr', spread, constant('i32', 3));
    }
    case 'newArrayLike':
      return allocateArray(code, operand(1), elementSize(), classOfFirst);
    case 'copyRange': {
      const size = elementSize();
      const start = (array: number): lir.Address =>
        code.element(elementsOf(code, operand(array)), bytesIn(code, operand(array + 1), size), 1);
      code.emit({
        kind: 'move',
        from: start(0),
        to: start(2),
        size: bytesIn(code, operand(4), size),
      });
      return NOWHERE;
    }
    case 'traceSize':
      return code.convert(trace(word(0)), 'i32', false);
    case 'copyTrace':
      trace(code.pointerTo(elementsOf(code, operand(0))));
      return NOWHERE;
    case 'countBox':
      code.emit({ kind: 'count', counter: 'boxes' });
      return NOWHERE;
  }
}
