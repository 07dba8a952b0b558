import type { Expression, Local } from '../../core/expressions';
import { mapArguments, UNIT, type Type, type TypeVariable } from '../../core/types';
import { cached, present } from '../../support';
import { use, wordOf } from './build';

/** One function that closure conversion is writing. */
export class Scope {
  readonly bound: Set<Local>;
  /** The word of the closure that holds each. */
  readonly captures = new Map<Local, number>();
  /** Those of `typeVariables` that it passes on. */
  readonly passed = new Set<TypeVariable>();

  /** If there is an `outer`, the first parameter is the closure. */
  constructor(
    readonly outer: Scope | null,
    readonly parameters: readonly Local[],
    readonly typeVariables: readonly TypeVariable[],
    private readonly firstCapture: number = 1,
  ) {
    this.bound = new Set(parameters);
  }

  sees(local: Local): boolean {
    return this.bound.has(local) || this.outer?.sees(local) === true;
  }

  read(local: Local): Expression {
    if (this.bound.has(local)) return use(local);
    const self = present(this.outer && this.parameters[0], `binding of ${local.name}`);
    const index = cached(this.captures, local, () => this.firstCapture + this.captures.size);
    return wordOf(use(self), index, local.type);
  }

  pass(type: Type): Type {
    if (type.kind !== 'variable') return mapArguments(type, (arg) => this.pass(arg));
    if (!this.typeVariables.includes(type)) return UNIT;
    this.passed.add(type);
    return type;
  }
}
