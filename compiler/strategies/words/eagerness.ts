import type { Expression, Primitive } from '../../core/expressions';
import { childrenOf } from '../../core/walk';

/** They have no effect, and cannot fail at any type. */
const HARMLESS = new Set<Primitive>([
  'wrappingAdd',
  'wrappingSub',
  'wrappingMul',
  'and',
  'or',
  'xor',
  'not',
  'convert',
  'tagOf',
  'eq',
  'ne',
  'lt',
  'le',
  'gt',
  'ge',
]);

/**
 * Whether evaluating this takes a few steps and cannot fail, so that it may as well be done at once.
 * `hasValue` says whether a thunk is sure to have been evaluated.
 */
export function isCheap(node: Expression, hasValue: (thunk: Expression) => boolean): boolean {
  const partsAreCheap = (): boolean => childrenOf(node).every((part) => isCheap(part, hasValue));
  switch (node.kind) {
    case 'literal':
    case 'text':
    case 'local':
    case 'global':
    case 'static':
    case 'lambda':
    case 'delay':
    case 'define':
      return true;
    case 'force':
      return hasValue(node.thunk);
    case 'primitive':
      return HARMLESS.has(node.operator) && partsAreCheap();
    case 'ready':
    case 'construct':
    case 'field':
    case 'let':
    case 'sequence':
      return partsAreCheap();
    default:
      return false;
  }
}
