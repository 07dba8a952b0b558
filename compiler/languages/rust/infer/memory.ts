import type { Type } from '../../../core/types';
import { at, cached } from '../../../support';
import { now, shallow, someUnknown } from './unification';

interface Entry<T> {
  readonly args: readonly Type[];
  readonly value: T;
  readonly time: number;
}

/** Values filed under a name and some types, which may still be being inferred. */
export class Memory<T> {
  /** By name, and then by the head of the first type. */
  private lists: Map<string, Map<string | null, Entry<T>[]>> | null = null;
  /** The list that each entry went to, in order. */
  private readonly log: Entry<T>[][] = [];

  find(name: string, args: readonly Type[]): T | undefined {
    const list = this.lists?.get(name)?.get(headOf(args));
    if (!list) return undefined;
    // In a long function, most entries are from before these types could have been made.
    const earliest = earliestTimeOf(args);
    const entry = list.findLast((one) => one.time < earliest || allIdentical(one.args, args));
    return entry && entry.time >= earliest ? entry.value : undefined;
  }

  add(name: string, args: readonly Type[], value: T): void {
    this.lists ??= new Map();
    const byHead = cached(this.lists, name, () => new Map<string | null, Entry<T>[]>());
    const list = cached(byHead, headOf(args), () => []);
    list.push({ args, value, time: now() });
    this.log.push(list);
  }

  /** What `work` adds is forgotten afterwards. */
  briefly<R>(work: () => R): R {
    const mark = this.log.length;
    const result = work();
    while (this.log.length > mark) this.log.pop()?.pop();
    return result;
  }
}

function headOf(args: readonly Type[]): string | null {
  const subject = shallow(at(args, 0));
  return subject.kind === 'variable' ? null : subject.head;
}

function earliestTimeOf(types: readonly Type[]): number {
  let time = 0;
  for (const type of types) {
    someUnknown(type, ({ since }) => {
      time = Math.max(time, since);
      return false;
    });
  }
  return time;
}

function allIdentical(left: readonly Type[], right: readonly Type[]): boolean {
  return left.every((one, index) => {
    const [first, second] = [shallow(one), shallow(at(right, index))];
    if (first === second) return true;
    if (first.kind === 'variable' || second.kind === 'variable') return false;
    return first.head === second.head && allIdentical(first.args, second.args);
  });
}
