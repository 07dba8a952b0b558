/**
 * rustc numbers the closures of a function, or of another closure, as it comes upon them: first
 * those outside any macro, and then those of each macro in turn, by the same rule.
 */
import { cached, lazy } from '../../../support';

/** Where each macro around a closure is, outermost first, and then where the closure is. */
type Position = readonly number[];

export class ClosureNumbers {
  private siblings: Position[] = [];
  private macros: Position = [];
  private readonly orders = new Map<Position[], Position[]>();

  /** The number can be asked for once the closure's owner has been read. */
  add(offset: number): () => number {
    const { siblings } = this;
    const position = [...this.macros, -1, offset];
    siblings.push(position);
    return lazy(() =>
      cached(this.orders, siblings, () => siblings.sort(compare)).indexOf(position),
    );
  }

  inOwner<T>(read: () => T): T {
    const { siblings, macros } = this;
    [this.siblings, this.macros] = [[], []];
    const result = read();
    [this.siblings, this.macros] = [siblings, macros];
    return result;
  }

  inMacro<T>(offset: number, read: () => T): T {
    const { macros } = this;
    this.macros = [...macros, offset];
    const result = read();
    this.macros = macros;
    return result;
  }
}

function compare(left: Position, right: Position): number {
  return left.map((offset, index) => offset - (right[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
}
