import { z } from 'zod';
import type { Tally } from '../../kit/tally';
import type { MethodTable } from '../../kit/vtables';
import type { Solved } from '../../question-type';

const partSchema = z.discriminatedUnion('kind', [
  /** Of a function or a method, as the facts name it. */
  z.object({ kind: z.enum(['copies', 'method']), name: z.string() }),
  z.object({ kind: z.literal('vtables') }),
  /** The offset of a method's slot. If a call is named, it is the only virtual one in its function. */
  z.object({
    kind: z.literal('slot'),
    name: z.string(),
    call: z.object({ function: z.string(), line: z.int() }).nullable(),
  }),
]);
export type Part = z.infer<typeof partSchema>;

export const subjectSchema = z.object({
  trait: z.string(),
  /** One for each blank. */
  parts: z.array(partSchema),
});
export type Subject = z.infer<typeof subjectSchema>;

/** What the compiler's vtables do not show. Methods are named as in the facts. */
export interface Design {
  /** The trait's own methods in order, with any that is only for sized types. */
  readonly declared: readonly string[];
  readonly sizedOnly: string | null;
  /** What the program calls through a trait object. */
  readonly dispatched: readonly string[];
  /** What the generic function calls on its argument. */
  readonly calledDirectly: readonly string[];
  readonly generic: string;
  readonly hasImplTrait: boolean;
}

/** A pasted program has none. */
export type Plan = Design | null;

export type SolvedVtable = Solved<'rust', Subject, Plan, Tally>;

export const WORD = 8;
/** Drop, size and alignment. */
export const HEADER_BYTES = 3 * WORD;

export function vtablesFor<Table extends MethodTable>(
  vtables: readonly Table[],
  trait: string,
): Table[] {
  return vtables.filter((vtable) => vtable.trait === trait);
}

export function shortName(method: string): string {
  return method.replace(/.*::/, '');
}
