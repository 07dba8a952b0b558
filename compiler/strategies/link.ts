/** Joins lowered bodies into one LIR module, by renumbering their callees and their data. */
import type { FunctionDeclaration } from '../core/declarations';
import { pastLimit } from '../diagnostics/diagnostic';
import type * as lir from '../lir/lir';
import { at, cached, present } from '../support';
import { TOO_LARGE } from './layout';
import type { LoweredBody } from './lowering/expressions';
import type { Instance } from './worklist';

export interface Linkable {
  readonly body: LoweredBody;
  /** Whether other programs use the same body. */
  readonly isShared: boolean;
  /** The instance for each of the body's calls that can be reached. */
  readonly callees: readonly (Instance | null)[];
}

interface Relocation {
  callee(index: number): number;
  datum(index: number): number;
}

export function link(
  instances: readonly Instance[],
  lowered: ReadonlyMap<Instance, Linkable>,
  entry: FunctionDeclaration | null,
  nameOf: (instance: Instance) => string,
): lir.Module {
  const positions = new Map<Instance | null, number>(
    instances.map((instance, position) => [instance, position]),
  );
  const data = new Map<lir.Datum, number>();

  const functions = instances.map((instance): lir.Function => {
    const { body, isShared, callees } = present(lowered.get(instance), 'lowered body');
    if (body.largestValue === TOO_LARGE) {
      pastLimit(instance.function.span, 'a value here reaches the size limit of 1 GB');
    }
    const relocation: Relocation = {
      callee: (index) => present(positions.get(callees[index] ?? null), 'callee'),
      datum: (index) => cached(data, at(body.data, index), () => data.size),
    };
    return {
      ...body.code,
      template: isShared ? body : undefined,
      name: nameOf(instance),
      origin: instance.function.origin === 'program' ? 'program' : 'prelude',
      blocks: body.code.blocks.map(({ instructions, terminator }) => ({
        instructions: instructions.map((instruction) => relocate(instruction, relocation)),
        terminator,
      })),
    };
  });
  const start = instances.findIndex((instance) => instance.function === entry);
  return { functions, data: [...data.keys()], entry: start < 0 ? null : start };
}

/** Data is reached only through a pointer that an `address` instruction makes. */
function relocate(instruction: lir.Instruction, relocation: Relocation): lir.Instruction {
  if (instruction.kind === 'call') {
    return { ...instruction, callee: relocation.callee(instruction.callee) };
  }
  if (instruction.kind !== 'address' || instruction.of.base.kind !== 'data') return instruction;
  const base = { kind: 'data', index: relocation.datum(instruction.of.base.index) } as const;
  return { ...instruction, of: { ...instruction.of, base } };
}
