/** Joins lowered bodies into one LIR module, by renumbering their callees, data and globals. */
import type { FunctionDeclaration } from '../core/declarations';
import { pastLimit } from '../diagnostics/diagnostic';
import type * as lir from '../lir/lir';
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
  callee(index: number): number;
  datum(index: number): number;
  global(index: number): lir.Symbol;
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

  const functions = parts.map(({ instance, body, isShared, callees }): lir.Function => {
    if (body.largestValue === TOO_LARGE) {
      pastLimit(instance.function.span, 'a value here reaches the size limit of 1 GB');
    }
    const relocation: Relocation = {
      callee: (index) => positionOf(callees[index] ?? null),
      datum: (index) => cached(data, at(body.data, index), () => data.size),
      global: (index) => globals.symbolOf(body, index),
    };
    const blocks = body.code.blocks.map((block) => {
      if (
        !block.instructions.some(
          ({ kind }) => kind === 'call' || kind === 'address' || kind === 'count',
        )
      ) {
        return block;
      }
      const kept = isCounting
        ? block.instructions
        : block.instructions.filter((one) => !isCount(one));
      return {
        instructions: kept.map((one) => relocate(one, relocation)),
        terminator: block.terminator,
      };
    });
    const counts = isCounting && blocks.some(({ instructions }) => instructions.some(isCount));
    const template = isShared && !counts ? body : undefined;
    return { ...body.code, ...options.symbolOf(instance), template, blocks };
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

function isCount({ kind }: lir.Instruction): boolean {
  return kind === 'count';
}

/** Data, globals and the addresses of functions are reached only through a pointer that an `address` instruction makes. */
function relocate(instruction: lir.Instruction, relocation: Relocation): lir.Instruction {
  if (instruction.kind === 'call' && typeof instruction.callee === 'number') {
    return { ...instruction, callee: relocation.callee(instruction.callee) };
  }
  if (instruction.kind !== 'address') return instruction;
  const { base, offset } = instruction.of;
  if (base.kind === 'global') {
    return { ...instruction, of: { base: relocation.global(base.index), offset } };
  }
  if (base.kind === 'function') {
    return {
      ...instruction,
      of: { base: { ...base, index: relocation.callee(base.index) }, offset },
    };
  }
  if (base.kind !== 'data') return instruction;
  return {
    ...instruction,
    of: { base: { kind: 'data', index: relocation.datum(base.index) }, offset },
  };
}
