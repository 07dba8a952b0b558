import type { WORD_INTRINSICS } from '../../../core/expressions';
import type * as lir from '../../../lir/lir';
import { NOWHERE, word, type Builder, type Location } from '../builder';
import { CODE_POINT_BYTES } from './static-blocks';

export function lowerWordPrimitive(
  code: Builder,
  operator: keyof typeof WORD_INTRINSICS,
  operand: (index: number) => lir.Operand,
): Location {
  switch (operator) {
    case 'codePointAt': {
      const place = code.element(code.target(operand(0)), operand(1), CODE_POINT_BYTES);
      return code.convert(code.load(place, 'i32'), 'i64', true);
    }
    case 'writeOutputByte':
    case 'writeErrorByte': {
      const stream = operator === 'writeOutputByte' ? 'stdout' : 'stderr';
      code.emit({ kind: 'write', stream, from: code.inMemory(operand(0)), size: word(1) });
      return NOWHERE;
    }
    case 'countCast':
      code.emit({ kind: 'count', counter: 'casts' });
      return NOWHERE;
    case 'countDictionary':
      code.emit({ kind: 'count', counter: 'dictionaries' });
      return NOWHERE;
    case 'countIndirectCall':
      code.emit({ kind: 'count', counter: 'indirectCalls' });
      return NOWHERE;
  }
}
