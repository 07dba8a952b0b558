/**
 * The static blocks of one program: which functions they make it need, and their place among LIR's
 * globals. A dictionary names all its methods, but one that nothing calls gets no code for that.
 */
import type { FunctionDeclaration } from '../../../core/declarations';
import type { ExpressionOf } from '../../../core/expressions';
import type { StaticBlock } from '../../../core/word-expressions';
import type * as lir from '../../../lir/lir';
import { at, cached } from '../../../support';
import type { Globals } from '../../link';
import type { LoweredBody } from '../expressions';
import { WORD_BYTES } from '../objects/layout';

export const CODE_POINT_BYTES = 4;

/** What a constant is in any program. */
interface Contents {
  readonly bytes: Uint8Array;
  readonly pointers: readonly { offset: number; to: ExpressionOf<'code' | 'static'> }[];
}

const contentsByBlock = new WeakMap<StaticBlock, Contents>();

function contentsOf(block: StaticBlock): Contents {
  return cached(contentsByBlock, block, (): Contents => {
    if (block.kind === 'text') return { bytes: codePointsOf(block.value), pointers: [] };
    const words = block.kind === 'constant' ? block.words() : [];
    const view = new DataView(new ArrayBuffer(WORD_BYTES * words.length));
    const pointers = words.flatMap((to, index) => {
      const offset = WORD_BYTES * index;
      if (to.kind === 'code' || to.kind === 'static') return [{ offset, to }];
      if (to.kind !== 'literal') throw new Error(`internal error: a ${to.kind} is not static`);
      view.setBigInt64(offset, BigInt(to.value), true);
      return [];
    });
    return { bytes: new Uint8Array(view.buffer), pointers };
  });
}

function codePointsOf(text: string): Uint8Array {
  const points = [...Array.from(text, (character) => character.codePointAt(0) ?? 0), -1];
  const view = new DataView(new ArrayBuffer(CODE_POINT_BYTES * points.length));
  points.forEach((point, index) => view.setInt32(CODE_POINT_BYTES * index, point, true));
  return new Uint8Array(view.buffer);
}

export class BlockGraph {
  private readonly reached = new Set<StaticBlock>();
  private readonly called = new Set<FunctionDeclaration>();
  /** By method, the code in reached blocks that waits for a call of it. */
  private readonly waiting = new Map<FunctionDeclaration, FunctionDeclaration[]>();

  /** Notes that the body is linked, and gives the functions that blocks now make reachable. */
  add({ blocks, methods }: LoweredBody): FunctionDeclaration[] {
    const needed: FunctionDeclaration[] = [];
    for (const method of methods) {
      if (!this.called.has(method)) needed.push(...(this.waiting.get(method) ?? []));
      this.called.add(method);
    }
    const found = [...blocks];
    for (const block of found) {
      if (this.reached.has(block)) continue;
      this.reached.add(block);
      for (const { to } of contentsOf(block).pointers) {
        if (to.kind === 'static') found.push(to.of);
        else if (!to.method || this.called.has(to.method)) needed.push(to.of);
        else cached(this.waiting, to.method, () => []).push(to.of);
      }
    }
    return needed;
  }

  isNeeded({ method }: ExpressionOf<'code'>): boolean {
    return !method || this.called.has(method);
  }
}

export class BlockSection implements Globals {
  private readonly symbols = new Map<StaticBlock, lir.Symbol>();

  constructor(
    private readonly graph: BlockGraph,
    private readonly functionOf: (declaration: FunctionDeclaration) => number,
  ) {}

  symbolOf(body: LoweredBody, index: number): lir.Symbol {
    return this.place(at(body.blocks, index));
  }

  /** The loop also meets the blocks that are placed on the way. */
  finish(): lir.Global[] {
    const globals: lir.Global[] = [];
    for (const block of this.symbols.keys()) globals.push(this.globalFor(block));
    return globals;
  }

  private place(block: StaticBlock): lir.Symbol {
    return cached(this.symbols, block, () => ({ kind: 'global', index: this.symbols.size }));
  }

  private globalFor(block: StaticBlock): lir.Global {
    const { name } = block;
    if (block.kind === 'variable') {
      return { kind: 'variable', name, size: WORD_BYTES * block.length };
    }
    const contents = contentsOf(block);
    const pointers = contents.pointers.flatMap(
      ({ offset, to }): { offset: number; target: lir.Symbol }[] => {
        if (to.kind === 'static') return [{ offset, target: this.place(to.of) }];
        if (!this.graph.isNeeded(to)) return [];
        return [{ offset, target: { kind: 'function', index: this.functionOf(to.of) } }];
      },
    );
    return { kind: 'constant', name, bytes: contents.bytes, pointers };
  }
}
