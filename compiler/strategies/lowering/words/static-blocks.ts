/**
 * The static blocks of one program: which functions they make it need, and their place among LIR's
 * globals. A dictionary names all its methods, but one that nothing calls gets no code for that.
 */
import type { ClosedWorld } from '../../../core/closed-world';
import type { FunctionDeclaration } from '../../../core/declarations';
import type { ExpressionOf } from '../../../core/expressions';
import { printType } from '../../../core/print-types';
import { substitution } from '../../../core/types';
import type { StaticBlock } from '../../../core/word-expressions';
import type * as lir from '../../../lir/lir';
import { sideTable } from '../../../side-table';
import { cached } from '../../../support';
import { mapNeed, NeedTable, type Need, type NeedOf } from '../../needs';
import { WORD_BYTES } from '../objects/layout';

export const CODE_POINT_BYTES = 4;

/** What a constant is in any program. */
interface Contents {
  readonly bytes: Uint8Array;
  readonly pointers: readonly Pointer[];
}

interface Pointer {
  readonly offset: number;
  readonly need: NeedOf<'code' | 'block'>;
  readonly method?: FunctionDeclaration;
}

const contentsByBlock = sideTable<StaticBlock, Contents>();

function contentsOf(block: StaticBlock): Contents {
  return cached(contentsByBlock, block, (): Contents => {
    if (block.kind === 'text') return { bytes: codePointsOf(block.value), pointers: [] };
    const words = block.kind === 'constant' ? block.words() : [];
    const view = new DataView(new ArrayBuffer(WORD_BYTES * words.length));
    const pointers = words.flatMap((to, index): Pointer[] => {
      const offset = WORD_BYTES * index;
      if (to.kind === 'static') return [{ offset, need: needFor(to) }];
      if (to.kind === 'code') return [{ offset, need: needFor(to), method: to.method }];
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

export function needFor(node: ExpressionOf<'code' | 'static'>): NeedOf<'code' | 'block'> {
  const types = node.typeArgs ?? [];
  return node.kind === 'code'
    ? { kind: 'code', of: node.of, types }
    : { kind: 'block', of: node.of, types };
}

export class BlockGraph {
  private readonly reached: NeedTable<true>;
  private readonly called = new Set<FunctionDeclaration>();
  /** By method, the code in reached blocks that waits for a call of it. */
  private readonly waiting = new Map<FunctionDeclaration, NeedOf<'code'>[]>();

  constructor(private readonly world: ClosedWorld) {
    this.reached = new NeedTable(world);
  }

  /** Notes that linked code calls the method through a block, and gives the code that this reaches. */
  call(method: FunctionDeclaration): NeedOf<'code'>[] {
    if (this.called.has(method)) return [];
    this.called.add(method);
    return this.waiting.get(method) ?? [];
  }

  /** Likewise, for a block that linked code names. */
  name(root: NeedOf<'block'>): NeedOf<'code'>[] {
    const needed: NeedOf<'code'>[] = [];
    const found = [root];
    for (const block of found) {
      if (this.reached.get(block)) continue;
      this.reached.set(block, true);
      for (const { need, method } of this.pointersIn(block)) {
        if (need.kind === 'block') found.push(need);
        else if (!method || this.called.has(method)) needed.push(need);
        else cached(this.waiting, method, () => []).push(need);
      }
    }
    return needed;
  }

  globalFor(block: NeedOf<'block'>, symbolOf: (need: Need) => lir.Symbol): lir.Global {
    const { of, types } = block;
    const args = types.map((type) => printType(type)).join(', ');
    const name = args ? `${of.name}<${args}>` : of.name;
    if (of.kind === 'variable') return { kind: 'variable', name, size: WORD_BYTES * of.length };
    const pointers = this.pointersIn(block)
      .filter(({ method }) => !method || this.called.has(method))
      .map(({ offset, need }) => ({ offset, target: symbolOf(need) }));
    return { kind: 'constant', name, bytes: contentsOf(of).bytes, pointers };
  }

  private pointersIn({ of, types }: NeedOf<'block'>): readonly Pointer[] {
    const { pointers } = contentsOf(of);
    if (pointers.every(({ need }) => need.types.length === 0)) return pointers;
    const close = this.world.closer(substitution(of.typeParameters ?? [], types));
    return pointers.map((pointer) => ({ ...pointer, need: mapNeed(pointer.need, close) }));
  }
}
