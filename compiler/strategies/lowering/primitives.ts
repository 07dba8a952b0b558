import type { ExpressionOf } from '../../core/expressions';
import { elementOf, SIZE, STR } from '../../core/types';
import type * as lir from '../../lir/lir';
import { widthOf } from '../../lir/values';
import { at } from '../../support';
import { LENGTH_OFFSET } from '../layout';
import { arithmetic, overflows, shift, unary } from './arithmetic';
import { constant, NOWHERE, offsetBy, word, type Location } from './builder';
import type { Frame } from './frame';
import { lowerObjectPrimitive } from './objects/primitives';
import { lowerWordPrimitive } from './words/primitives';

const BASE_OPERATORS = {
  wrappingAdd: 'add',
  wrappingSub: 'sub',
  wrappingMul: 'mul',
  addOverflows: 'add',
  subOverflows: 'sub',
  mulOverflows: 'mul',
} as const;

/** Whether the amount is a small literal, or is masked with one, so that it needs no check. */
function isMaskedShift(frame: Frame, { args, type }: ExpressionOf<'primitive'>): boolean {
  const amount = at(args, 1);
  const mask =
    amount.kind === 'primitive' && amount.operator === 'and' ? at(amount.args, 1) : amount;
  return mask.kind === 'literal' && mask.value >= 0 && mask.value < widthOf(frame.scalarType(type));
}

/** `args` are the operands, already evaluated. */
export function lowerPrimitive(
  frame: Frame,
  node: ExpressionOf<'primitive'>,
  args: readonly Location[],
): Location {
  const { code } = frame;
  const { operator, span } = node;
  const type = node.args[0]?.type ?? node.type;
  const site = { frame, type, span };
  const operand = (index: number): lir.Operand =>
    code.load(at(args, index), frame.scalarType(at(node.args, index).type));
  const pointee = (index: number): lir.Address => code.target(operand(index));
  const elementSize = (): number => frame.layout(elementOf(frame.close(type))).size;

  switch (operator) {
    case 'add':
    case 'sub':
    case 'mul':
    case 'div':
    case 'rem':
    case 'and':
    case 'or':
    case 'xor':
      return arithmetic(site, operator, operand(0), operand(1));
    case 'shl':
    case 'shr':
      return isMaskedShift(frame, node)
        ? shift(site, operator, operand(0), operand(1))
        : arithmetic(site, operator, operand(0), operand(1));
    case 'eq':
    case 'ne':
    case 'lt':
    case 'le':
    case 'gt':
    case 'ge':
      return code.compare(operator, operand(0), operand(1), frame.isSigned(type));
    case 'neg':
    case 'not':
    case 'sqrt':
      return unary(site, operator, operand(0));
    case 'wrappingAdd':
    case 'wrappingSub':
    case 'wrappingMul':
      return code.binary(BASE_OPERATORS[operator], operand(0), operand(1));
    case 'addOverflows':
    case 'subOverflows':
    case 'mulOverflows':
      return overflows(site, BASE_OPERATORS[operator], operand(0), operand(1));
    case 'convert': {
      const signed = frame.isSigned(frame.close(type).kind === 'float' ? node.type : type);
      return code.convert(operand(0), frame.scalarType(node.type), signed);
    }
    case 'reinterpret': {
      const { scalar } = frame.layout(node.type);
      if (!scalar || scalar === frame.scalarType(type)) return at(args, 0);
      return code.bitcast(operand(0), scalar);
    }
    case 'tagOf': {
      const { tag } = frame.layout(type);
      const result = frame.scalarType(node.type);
      if (tag) return code.convert(code.load(at(args, 0), tag.type), result, tag.signed);
      const closed = frame.close(type);
      return constant(result, (closed.kind === 'data' && closed.data.variants()[0]?.tag) || 0);
    }
    case 'allocate': {
      const size = word(frame.layout(elementOf(frame.close(node.type))).size);
      const tooMany = overflows({ ...site, type: SIZE }, 'mul', operand(0), size);
      frame.failIf(tooMany, span, 'capacity overflow');
      const to = code.register('i64');
      code.emit({ kind: 'allocate', to, size: code.binary('mul', operand(0), size) });
      return to;
    }
    case 'offset':
      return code.pointerTo(code.element(pointee(0), operand(1), elementSize()));
    case 'copyElements': {
      const size = code.binary('mul', operand(2), word(elementSize()));
      code.emit({ kind: 'move', from: pointee(0), to: pointee(1), size });
      return NOWHERE;
    }
    case 'makeSlice': {
      const result = code.temporary(frame.layout(node.type));
      frame.storeSlice(result, { first: pointee(0), count: operand(1) });
      return result;
    }
    case 'sliceStart':
      return code.load(at(args, 0), 'i64');
    case 'sliceLength':
      return code.load(offsetBy(code.inMemory(at(args, 0)), LENGTH_OFFSET), 'i64');
    case 'writeOutput':
    case 'writeError': {
      const { first, count } = frame.elements(at(args, 0), STR);
      const stream = operator === 'writeOutput' ? 'stdout' : 'stderr';
      code.emit({ kind: 'write', stream, from: first, size: count });
      return NOWHERE;
    }
    case 'abort':
      code.end({ kind: 'fail', message: '' });
      return NOWHERE;
    case 'codePointAt':
    case 'writeOutputByte':
    case 'writeErrorByte':
    case 'countCast':
    case 'countDictionary':
    case 'countIndirectCall':
      return lowerWordPrimitive(code, operator, operand);
    default:
      return lowerObjectPrimitive(frame, operator, operand);
  }
}
