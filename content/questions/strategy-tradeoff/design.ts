/**
 * The shape of a generated program. It has one trait of one method, and generic functions that call
 * that method on their arguments and hand those on as they are. Only `main` builds values.
 */
import type { Call } from '../../kit/calls';
import type { Structs } from '../../kit/sizes/layouts';
import type { Type } from '../../kit/types';

/** A call of the trait's method if the callee is `METHOD`, and otherwise of a generic function. */
export interface Statement extends Call {
  /** How many times the loop round it turns; 1 if there is none. */
  readonly turns: number;
}

export const METHOD = 'method';

export interface Helper {
  readonly name: string;
  readonly parameters: readonly Type[];
  readonly statements: readonly Statement[];
}

export interface Design {
  /** Callers come before their callees. */
  readonly helpers: readonly Helper[];
  readonly main: readonly Statement[];
  readonly structs: Structs;
  /** The generic struct whose impl calls the method again, on its field. */
  readonly forwarder: string;
}
