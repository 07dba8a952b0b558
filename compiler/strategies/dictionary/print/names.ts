/**
 * Names the locals of one top-level function. Matching binds a parameter or a field first, and then
 * gives it the source's name by a `let`. The listing has the source's name from the start instead.
 */
import type { Expression, Local } from '../../../core/expressions';
import { childrenOf } from '../../../core/walk';
import { cached } from '../../../support';
import { prefixName } from './notation';

export class Names {
  /** For a local that only renames another, the first of the chain. */
  private readonly originals = new Map<Local, Local>();
  /** Those that have a name from the source. */
  private readonly written = new Map<Local, string>();
  private readonly reads = new Map<Local, number>();
  private readonly names = new Map<Local, string>();
  private readonly taken = new Map<string, number>();

  constructor(body: Expression) {
    this.survey(body);
  }

  original(local: Local): Local {
    return this.originals.get(local) ?? local;
  }

  readsOf(local: Local): number {
    return this.reads.get(local) ?? 0;
  }

  isTemporary(local: Local): boolean {
    return !this.written.has(local);
  }

  /** A name that is already taken gets a number. */
  of(local: Local): string {
    const original = this.original(local);
    if (this.readsOf(original) === 0 && this.isTemporary(original)) return '_';
    return cached(this.names, original, () => {
      const name = this.written.get(original) ?? original.name;
      const count = this.taken.get(name) ?? 0;
      this.taken.set(name, count + 1);
      return prefixName(name) + (count === 0 ? '' : `'${count}`);
    });
  }

  private survey(node: Expression): void {
    if (node.kind === 'let' && node.value?.kind === 'local') {
      const original = this.original(node.value.local);
      this.originals.set(node.local, original);
      cached(this.written, original, () => node.local.name);
      return;
    }
    if (node.kind === 'local') {
      const original = this.original(node.local);
      this.reads.set(original, this.readsOf(original) + 1);
    } else if (node.kind === 'define') {
      for (const { local } of node.thunks) this.written.set(local, local.name);
      for (const body of node.functions.flatMap((one) => one.body() ?? [])) this.survey(body.value);
    }
    for (const child of childrenOf(node)) this.survey(child);
  }
}
