/** Which type arguments share a body, under each strategy that shares some. */
import { isUnsized, type Shape, type Type } from '../../core/types';
import { plural } from '../../support';
import type { Layouts } from '../layout';

export interface Policy {
  /** Two policies with one name make the same of any function of a prelude. */
  readonly name: string;
  /** Whether types of one size must be interchangeable in memory and in calls. */
  readonly isBySize: boolean;
  /** `null` for a type that keeps its identity. If it is a record, its arguments may not. */
  shapeOf(type: Type, layouts: Layouts): Shape | null;
}

export const CANON: Shape = { name: '__Canon', size: 8, isReference: true };

export function shapeOfSize(size: number): Shape {
  return { name: plural(size, 'byte'), size, isReference: false };
}

/** As the CLR does: all references share a body, and each value type has its own. */
export const BY_REFERENCE: Policy = {
  name: 'clr',
  isBySize: false,
  shapeOf: (type, layouts) => (isReference(type, layouts) ? CANON : null),
};

/** What has no size, or no values, keeps its identity. */
export const BY_SIZE: Policy = {
  name: 'size',
  isBySize: true,
  shapeOf(type, layouts): Shape | null {
    if (type.kind === 'value' || isUnsized(type)) return null;
    const { size, inhabited } = layouts.of(type);
    return inhabited ? shapeOfSize(size) : null;
  },
};

const ANY_OBJECT: Shape = { name: 'any', size: 8, isReference: false };

/**
 * Dictionary passing, where every type argument is a reference to an object already. The one body
 * does not rely on that, and so finds each operation on such a value in its dictionary.
 */
export const BY_FUNCTION: Policy = {
  name: 'dictionary',
  isBySize: false,
  shapeOf: () => ANY_OBJECT,
};

/** One word that is an address. A prelude's record of nothing else, as `Box` is, counts as one. */
function isReference(type: Type, layouts: Layouts): boolean {
  switch (type.kind) {
    case 'object':
    case 'objectArray':
    case 'wildcard':
    case 'intersection':
    case 'null':
    case 'functionPointer':
      return true;
    case 'reference':
      return !isUnsized(type.args[0]);
    case 'data': {
      const [only, ...others] = type.data.variants().flatMap(({ fields }) => fields);
      const isWrapper = type.data.inPrelude && type.data.form === 'record' && others.length === 0;
      return isWrapper && only?.type.kind === 'reference' && layouts.of(type).size === CANON.size;
    }
    default:
      return false;
  }
}
