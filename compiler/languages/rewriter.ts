import type { ListingLine } from '../api-listing';
import type { Span } from '../diagnostics/source';

export type Part<Mark extends string> = ListingLine<Mark>['parts'][number];

interface Insertion<Mark extends string> {
  readonly at: number;
  /** Insertions at one offset go in the order of these keys. */
  readonly rank: readonly [number, number, number];
  readonly parts: readonly Part<Mark>[];
}

export function plain(text: string): { text: string; mark: null } {
  return { text, mark: null };
}

/** Collects edits to a text, and then gives its lines, each with the source line that it came from. */
export class Rewriter<Mark extends string> {
  private readonly insertions: Insertion<Mark>[] = [];
  private readonly removed: Uint8Array;

  constructor(private readonly text: string) {
    this.removed = new Uint8Array(text.length);
  }

  remove(start: number, end: number): void {
    this.removed.fill(1, start, end);
  }

  /** Does nothing inside what has been removed. */
  replace({ start, end }: Pick<Span, 'start' | 'end'>, parts: readonly Part<Mark>[]): void {
    if (this.removed[start]) return;
    this.remove(start, end);
    this.insertions.push({ at: start, rank: [3, 0, 0], parts });
  }

  insert(at: number, parts: readonly Part<Mark>[]): void {
    this.insertions.push({ at, rank: [1, 0, 0], parts });
  }

  /** Of two wrappings of the same range, the later goes outside. */
  wrap(
    { start, end }: Pick<Span, 'start' | 'end'>,
    before: readonly Part<Mark>[],
    after: readonly Part<Mark>[],
  ): void {
    const turn = this.insertions.length;
    this.insertions.push({ at: start, rank: [2, -end, -turn], parts: before });
    this.insertions.push({ at: end, rank: [0, -start, turn], parts: after });
  }

  /** A line that starts with the mark `added` stands for no line of the source. */
  lines(added?: Mark): ListingLine<Mark>[] {
    const lines: ListingLine<Mark>[] = [];
    let parts: Part<Mark>[] = [];
    let sourceLine = 1;
    const endLine = (): void => {
      const isNew = added && parts.find(({ text }) => text.trim())?.mark === added;
      lines.push({ sourceLine: isNew ? null : sourceLine, parts });
      parts = [];
    };
    const write = ({ text, mark }: Part<Mark>, isSource: boolean): void => {
      for (const [index, piece] of text.split(/\r?\n/).entries()) {
        if (index > 0) endLine();
        if (index > 0 && isSource) sourceLine++;
        const last = parts.at(-1);
        if (last?.mark === mark) parts[parts.length - 1] = { text: last.text + piece, mark };
        else if (piece) parts.push({ text: piece, mark });
      }
    };

    let offset = 0;
    const copyUpTo = (end: number): void => {
      while (offset < end) {
        const [start, isRemoved] = [offset, this.removed[offset]];
        while (offset < end && this.removed[offset] === isRemoved) offset++;
        const text = this.text.slice(start, offset);
        if (isRemoved) sourceLine += text.split('\n').length - 1;
        else write(plain(text), true);
      }
    };
    const inOrder = this.insertions.toSorted(
      (a, b) =>
        a.at - b.at || a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1] || a.rank[2] - b.rank[2],
    );
    for (const insertion of inOrder) {
      copyUpTo(insertion.at);
      for (const part of insertion.parts) write(part, false);
    }
    copyUpTo(this.text.length);
    if (parts.length > 0) endLine();
    return lines;
  }
}
