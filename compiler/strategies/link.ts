/** Joins lowered bodies into one LIR module, by renumbering their callees, data and globals. */
import type { FunctionDeclaration } from '../core/declarations';
import { pastLimit } from '../diagnostics/diagnostic';
import type { Span } from '../diagnostics/source';
import type * as lir from '../lir/lir';
import { symbolsIn } from '../lir/operands';
import { at, cached, copyWith } from '../support';
import { TOO_LARGE } from './layout';
import type { Code } from './lowering/builder';
import type { LoweredBody } from './lowering/expressions';
import type { Instance } from './worklist';

export interface Linkable {
  readonly instance: Instance;
  readonly body: LoweredBody;
  /** Whether other programs use the same body. */
  readonly isCached: boolean;
  /** The instance for each of the body's calls that can be reached. */
  readonly callees: readonly (Instance | null)[];
}

export interface LinkOptions {
  readonly entry: FunctionDeclaration | null;
  /** If not, the instructions that count are left out. */
  readonly isCounting: boolean;
  symbolOf(instance: Instance): Pick<lir.Function, 'name' | 'origin'>;
}

export interface Symbols {
  positionOf(instance: Instance | null): number;
  /** Gives a global its place, when a body first names it. */
  globalOf(part: Linkable, index: number): lir.Symbol;
  finish(): readonly lir.Global[];
}

interface Relocation {
  symbol(own: lir.Symbol): lir.Symbol;
  datum(index: number): number;
}

export function link(
  parts: readonly Linkable[],
  options: LinkOptions,
  symbols: Symbols,
): lir.Module {
  const { entry, isCounting } = options;
  const data = new Map<lir.Datum, number>();

  const functions = parts.map((part): lir.Function => {
    const { instance, body, callees } = part;
    if (body.largestValue === TOO_LARGE) {
      pastLimit(instance.function.span, 'a value here reaches the size limit of 1 GB');
    }
    const relocation: Relocation = {
      symbol: ({ kind, index }) =>
        kind === 'global'
          ? symbols.globalOf(part, index)
          : { kind, index: symbols.positionOf(callees[index] ?? null) },
      datum: (index) => cached(data, at(body.data, index), () => data.size),
    };
    return new Relocated(part, options, relocation);
  });
  const start = parts.findIndex(({ instance }) => instance.function === entry);
  return {
    functions,
    data: [...data.keys()],
    globals: symbols.finish(),
    isCounting,
    entry: start < 0 ? null : start,
  };
}

const NOT_COMPILED =
  'stopped: this call needs a body that was not compiled, since the trial run that finds the ' +
  'bodies reached its limit first\n';

/** Code that is called as this is, and stops the run. */
export function trapFor({ parameters, result }: Code): Code {
  return {
    parameters: parameters.map((register, id) => ({ ...register, id })),
    result,
    registerCount: parameters.length,
    slots: [],
    blocks: [{ instructions: [], terminator: { kind: 'fail', message: NOT_COMPILED } }],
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
 * A body in one module. The blocks of a cached one are renumbered only if they are read, since a back
 * end that has met its template needs just its symbols.
 */
class Relocated implements lir.Function {
  readonly name: string;
  readonly origin: lir.Function['origin'];
  readonly parameters: readonly lir.Parameter[];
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
    const { instance, body, isCached } = part;
    ({ name: this.name, origin: this.origin } = options.symbolOf(instance));
    this.span = instance.function.span;
    ({
      parameters: this.parameters,
      result: this.result,
      registerCount: this.registerCount,
      slots: this.slots,
    } = body.code);
    const mentions = isCached && cached(mentionsByBody, body, () => mentionsIn(body));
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
    return copyWith(instruction, { callee: index });
  }
  if (instruction.kind !== 'address') return instruction;
  const { base, offset } = instruction.of;
  if (base.kind === 'register' || base.kind === 'slot') return instruction;
  const moved =
    base.kind === 'data'
      ? { kind: base.kind, index: relocation.datum(base.index) }
      : relocation.symbol(base);
  return {
    kind: 'address',
    to: instruction.to,
    of: { base: moved, offset },
    span: instruction.span,
  };
}
