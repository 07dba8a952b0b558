/** Joins lowered bodies into one LIR module, by renumbering their callees, data and globals. */
import type { FunctionDeclaration } from '../core/declarations';
import { pastLimit } from '../diagnostics/diagnostic';
import type { Span } from '../diagnostics/source';
import type * as lir from '../lir/lir';
import { symbolsIn } from '../lir/operands';
import { at, cached, present } from '../support';
import { TOO_LARGE } from './layout';
import type { LoweredBody } from './lowering/expressions';
import type { Instance } from './worklist';

export interface Linkable {
  readonly instance: Instance;
  readonly body: LoweredBody;
  /** Whether other programs use the same body. */
  readonly isShared: boolean;
  /** The instance for each of the body's calls that can be reached. */
  readonly callees: readonly (Instance | null)[];
}

export interface LinkOptions {
  readonly entry: FunctionDeclaration | null;
  /** If not, the instructions that count are left out. */
  readonly isCounting: boolean;
  symbolOf(instance: Instance): Pick<lir.Function, 'name' | 'origin'>;
}

/** Gives each global its place, when a body first names it. */
export interface Globals {
  symbolOf(body: LoweredBody, index: number): lir.Symbol;
  finish(): readonly lir.Global[];
}

interface Relocation {
  symbol(own: lir.Symbol): lir.Symbol;
  datum(index: number): number;
}

/** `globalsFor` is told each instance's position. */
export function link(
  parts: readonly Linkable[],
  options: LinkOptions,
  globalsFor: (positionOf: (instance: Instance) => number) => Globals,
): lir.Module {
  const { entry, isCounting } = options;
  const positions = new Map<Instance | null, number>(
    parts.map(({ instance }, position) => [instance, position]),
  );
  const positionOf = (instance: Instance | null): number =>
    present(positions.get(instance), 'callee');
  const globals = globalsFor(positionOf);
  const data = new Map<lir.Datum, number>();

  const functions = parts.map((part): lir.Function => {
    const { instance, body, callees } = part;
    if (body.largestValue === TOO_LARGE) {
      pastLimit(instance.function.span, 'a value here reaches the size limit of 1 GB');
    }
    const relocation: Relocation = {
      symbol: ({ kind, index }) =>
        kind === 'global'
          ? globals.symbolOf(body, index)
          : { kind, index: positionOf(callees[index] ?? null) },
      datum: (index) => cached(data, at(body.data, index), () => data.size),
    };
    return new Relocated(part, options, relocation);
  });
  const start = parts.findIndex(({ instance }) => instance.function === entry);
  return {
    functions,
    data: [...data.keys()],
    globals: globals.finish(),
    isCounting,
    entry: start < 0 ? null : start,
  };
}

/** What a body names, by its own numbers, and whether it counts. */
interface Mentions {
  readonly symbols: readonly lir.Symbol[];
  readonly data: readonly number[];
  readonly counts: boolean;
}

const mentionsByBody = new WeakMap<LoweredBody, Mentions>();

function mentionsIn({ code }: LoweredBody): Mentions {
  const instructions = code.blocks.flatMap((block) => block.instructions);
  return {
    symbols: symbolsIn(code.blocks),
    data: instructions.flatMap((one) =>
      one.kind === 'address' && one.of.base.kind === 'data' ? one.of.base.index : [],
    ),
    counts: instructions.some(isCount),
  };
}

/**
 * A body in one module. The blocks of a shared one are renumbered only if they are read, since a back
 * end that has met its template needs just its symbols.
 */
class Relocated implements lir.Function {
  readonly name: string;
  readonly origin: lir.Function['origin'];
  readonly parameters: readonly lir.Register[];
  readonly result: lir.ValueType | null;
  readonly registerCount: number;
  readonly slots: readonly number[];
  readonly span: Span;
  readonly template: lir.Template | undefined = undefined;
  private relocated: readonly lir.Block[] | null = null;

  constructor(
    private readonly part: Linkable,
    private readonly options: LinkOptions,
    private readonly relocation: Relocation,
  ) {
    const { instance, body, isShared } = part;
    ({ name: this.name, origin: this.origin } = options.symbolOf(instance));
    this.span = instance.function.span;
    ({
      parameters: this.parameters,
      result: this.result,
      registerCount: this.registerCount,
      slots: this.slots,
    } = body.code);
    const mentions = isShared && cached(mentionsByBody, body, () => mentionsIn(body));
    // Either way, all that it names must get a place now.
    if (!mentions || (mentions.counts && options.isCounting)) {
      this.relocated = this.blocks;
    } else {
      for (const index of mentions.data) relocation.datum(index);
      this.template = { key: body, symbols: mentions.symbols.map((one) => relocation.symbol(one)) };
    }
  }

  get blocks(): readonly lir.Block[] {
    return (this.relocated ??= this.part.body.code.blocks.map(({ instructions, terminator }) => {
      const kept = this.options.isCounting
        ? instructions
        : instructions.filter((one) => !isCount(one));
      return { instructions: kept.map((one) => relocate(one, this.relocation)), terminator };
    }));
  }
}

function isCount({ kind }: lir.Instruction): boolean {
  return kind === 'count';
}

/** Data and symbols are reached only by a call, or through a pointer that `address` makes. */
function relocate(instruction: lir.Instruction, relocation: Relocation): lir.Instruction {
  if (instruction.kind === 'call' && typeof instruction.callee === 'number') {
    const { index } = relocation.symbol({ kind: 'function', index: instruction.callee });
    return { ...instruction, callee: index };
  }
  if (instruction.kind !== 'address') return instruction;
  const { base, offset } = instruction.of;
  if (base.kind === 'register' || base.kind === 'slot') return instruction;
  const moved =
    base.kind === 'data'
      ? { ...base, index: relocation.datum(base.index) }
      : relocation.symbol(base);
  return { ...instruction, of: { base: moved, offset } };
}
