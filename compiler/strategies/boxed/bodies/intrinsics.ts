/** The primitives that work on something other than scalars. An element is always one slot. */
import type { Expression, ExpressionOf } from '../../../core/expressions';
import { elementOf, sameType, UNIT, WORD } from '../../../core/types';
import { unsupported } from '../../../diagnostics/diagnostic';
import { at } from '../../../support';
import { callOf, wordOf } from '../../words/build';
import { allocateWords, numberAs, wordsAfter } from '../build';
import { upcast } from '../evidence/pointers';
import { shown, shownAsCall } from '../notation';
import { FIRST_ELEMENT, TAG } from '../values/classes';
import {
  addressIn,
  isMutable,
  lengthIn,
  reborrowed,
  referenceTo,
  sliceOf,
  slotBehind,
} from '../values/references';
import { copySlots, WRITERS } from '../values/routines';

/** `args` have been translated. */
export function intrinsic(
  node: ExpressionOf<'primitive'>,
  args: readonly Expression[],
): Expression {
  const { operator, type, span } = node;
  const address = (index: number): Expression => addressIn(at(args, index));
  const pointer = (to: Expression): Expression => referenceTo(to, isMutable(type));

  switch (operator) {
    case 'allocate':
      return pointer(allocateWords(at(args, 0)));
    case 'offset':
      return pointer(wordsAfter(address(0), at(args, 1)));
    case 'copyElements':
      return copySlots(address(0), address(1), numberAs(WORD, at(args, 2)));
    case 'makeSlice': {
      const kind = elementOf(type).kind === 'str' ? 'str' : 'slice';
      return sliceOf(address(0), at(args, 1), isMutable(type), kind);
    }
    case 'sliceStart':
      return pointer(address(0));
    case 'sliceLength':
      return numberAs(type, lengthIn(at(args, 0)));
    case 'tagOf':
      return shownAsCall(numberAs(type, wordOf(wordOf(at(args, 0), 0), TAG)), 'tag', args);
    case 'writeOutput':
    case 'writeError':
      return callOf(WRITERS[operator], args, UNIT);
    case 'reinterpret':
      return reinterpret(node, at(args, 0));
    default:
      return unsupported(span, `with boxed values, \`${operator}\` on what is not a number`);
  }
}

/** The elements of an array do not start at its slot, but in the block that this holds. */
function reinterpret({ args, type }: ExpressionOf<'primitive'>, word: Expression): Expression {
  const from = at(args, 0).type;
  if (from.kind !== 'reference' || type.kind !== 'reference') return word;
  const [target] = from.args;
  if (target.kind === 'dynamic' && !sameType(target, type.args[0])) return upcast(word, type);
  if (target.kind !== 'array' || sameType(target, type.args[0])) {
    return reborrowed(word, type.mutable);
  }
  const first = referenceTo(wordsAfter(slotBehind(word), FIRST_ELEMENT), type.mutable);
  return shown(first, (print) => print(word));
}
