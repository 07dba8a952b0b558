/** The code that makes objects and arrays, and finds the parts of an array. */
import type * as lir from '../../../lir/lir';
import { offsetBy, word, type Builder } from '../builder';
import { ARRAY_LENGTH_OFFSET, ELEMENTS_OFFSET } from './layout';

/** `classObject` is asked for late, so that no register has to keep it during the allocation. */
export function allocateObject(
  code: Builder,
  size: lir.Operand,
  classObject: () => lir.Operand,
): lir.Register {
  const object = code.register('i64');
  code.emit({ kind: 'allocate', to: object, size });
  code.store(code.target(object), classObject());
  return object;
}

export function allocateArray(
  code: Builder,
  length: lir.Operand,
  elementSize: lir.Operand,
  classObject: () => lir.Operand,
): lir.Register {
  const size =
    length.kind === 'int' && elementSize.kind === 'int'
      ? word(length.value * elementSize.value + BigInt(ELEMENTS_OFFSET))
      : code.binary('add', bytesIn(code, length, elementSize), word(ELEMENTS_OFFSET));
  const array = allocateObject(code, size, classObject);
  code.store(offsetBy(code.target(array), ARRAY_LENGTH_OFFSET), length);
  return array;
}

export function bytesIn(code: Builder, count: lir.Operand, elementSize: lir.Operand): lir.Operand {
  return code.binary('mul', code.convert(count, 'i64', false), elementSize);
}

export function arrayLength(code: Builder, array: lir.Operand): lir.Operand {
  return code.load(offsetBy(code.target(array), ARRAY_LENGTH_OFFSET), 'i32');
}

export function elementsOf(code: Builder, array: lir.Operand): lir.Address {
  return offsetBy(code.target(array), ELEMENTS_OFFSET);
}
