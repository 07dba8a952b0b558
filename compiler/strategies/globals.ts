/** Gives each closed need its symbol in one module, and each global its contents. */
import type { Target } from '../core/closed-world';
import { printType } from '../core/print-types';
import type { Type } from '../core/types';
import type * as lir from '../lir/lir';
import { at, cached, present } from '../support';
import type { Unit } from './lowering/frame';
import { constantOf, type Word } from './lowering/objects/constants';
import type { Dispatch } from './lowering/objects/dispatch';
import { WORD_BYTES } from './lowering/objects/layout';
import { Statics, type Section } from './lowering/objects/statics';
import type { BlockGraph } from './lowering/words/static-blocks';
import { functionsIn, mapNeed, NeedTable, type Need, type NeedOf } from './needs';
import { GENERATED } from './words/build';

/** What collecting the instances has found. */
export interface Collected {
  readonly unit: Unit;
  readonly blocks: BlockGraph;
  readonly dispatch: Dispatch | null;
  /** The types whose class objects some code names. */
  readonly tested: ReadonlySet<Type>;
  /** Closed, with `null` for a slot that is never read. */
  slotsOf(instantiation: Target): readonly (Need | null)[];
  nameOf(instantiation: Target): string;
  positionOf(code: Target): number;
}

export class GlobalSection implements Section {
  private readonly globals: lir.Global[] = [];
  private readonly symbols: NeedTable<lir.Symbol>;
  /** Globals point at each other, so each gets its place first and its contents later. */
  private readonly unfilled: { readonly index: number; readonly need: Need }[] = [];
  private readonly statics: Statics | null;
  private readonly intern: (type: Type) => Type;

  constructor(private readonly collected: Collected) {
    const { unit, dispatch, tested } = collected;
    this.symbols = new NeedTable(unit.world);
    this.statics = dispatch && new Statics(dispatch, unit, this, tested);
    this.intern = unit.world.closer(new Map());
  }

  symbolOf(wanted: Need): lir.Symbol {
    const { unit, dispatch } = this.collected;
    const isClass = (wanted.kind === 'class' || wanted.kind === 'field') && dispatch;
    const need = mapNeed(wanted, isClass ? (type): Type => dispatch.classFor(type) : this.intern);
    if (need.kind === 'code') return this.entryOf(unit.world.targetOf(need.of, need.types));
    return cached(this.symbols, need, (): lir.Symbol => {
      const index = this.globals.length++;
      this.unfilled.push({ index, need });
      return { kind: 'global', index };
    });
  }

  entryOf(target: Target): lir.Symbol {
    const { collected } = this;
    return { kind: 'function', index: collected.positionOf(collected.unit.bodies.entryOf(target)) };
  }

  add(global: lir.Global): lir.Symbol {
    return { kind: 'global', index: this.globals.push(global) - 1 };
  }

  /** The instantiation that each dictionary is for, by its index among the globals. */
  dictionaries(): Map<number, Target> {
    return new Map(
      this.unfilled.flatMap(({ index, need }) =>
        need.kind === 'dictionary' ? [[index, { function: need.of, typeArgs: need.types }]] : [],
      ),
    );
  }

  finish(): readonly lir.Global[] {
    // The list grows while it is walked.
    for (const { index, need } of this.unfilled) this.globals[index] = this.globalFor(need);
    return this.globals;
  }

  private globalFor(need: Need): lir.Global {
    const { collected } = this;
    switch (need.kind) {
      case 'code':
        throw new Error('internal error: code is no global');
      case 'block':
        return collected.blocks.globalFor(need, (part) => this.symbolOf(part));
      case 'vtable':
        return this.vtable(need);
      case 'dictionary': {
        const target = { function: need.of, typeArgs: need.types };
        const words = collected.slotsOf(target).map((slot) => slot && this.symbolOf(slot));
        return rowOf(`dictionary of ${collected.nameOf(target)}`, words);
      }
      default:
        return present(this.statics, 'objects').globalFor(need);
    }
  }

  private vtable(need: NeedOf<'vtable'>): lir.Global {
    const [dynamic, hidden] = [at(need.types, 0), at(need.types, 1)];
    const functions = functionsIn(need);
    const slots = dynamic.kind === 'dynamic' ? dynamic.interface.slots() : [];
    const words = slots.map((slot, index): Word => {
      if (slot.kind === 'measure') {
        return Number(slot.measure.of(hidden, this.collected.unit.world, GENERATED));
      }
      const code = functions[index];
      return code ? this.symbolOf(code) : null;
    });
    return rowOf(`vtable of ${printType(hidden)} as ${printType(dynamic)}`, words);
  }
}

function rowOf(name: string, words: readonly Word[]): lir.Global {
  const size = WORD_BYTES * words.length;
  return constantOf(
    name,
    size,
    words.map((word, index) => [WORD_BYTES * index, word]),
  );
}
