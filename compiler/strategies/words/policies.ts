/**
 * Which types of a lazy language share a body. Numbers, characters and truth values are value types.
 * Anything else is the address of a block: data, a function, or what a type constructor will make.
 */
import { isScalar } from '../../core/types';
import { CANON, shapeOfSize, type Policy } from '../sharing/policies';

export const WORD_POLICIES: Readonly<Record<'mono' | 'clr' | 'size', Policy | null>> = {
  mono: null,
  clr: {
    name: 'clr on words',
    isBySize: false,
    shapeOf: (type) => (isScalar(type) ? null : CANON),
  },
  // Each value travels in a word, so no layout has to change for types of one size to agree.
  size: {
    name: 'size on words',
    isBySize: false,
    shapeOf: (type, layouts) => shapeOfSize(isScalar(type) ? layouts.of(type).size : CANON.size),
  },
};
