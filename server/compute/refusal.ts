/** How a job says that its input is at fault. An exception loses its class between threads. */
import { TRPCError } from '@trpc/server';

/** Its message is for whoever sent the file. */
export class UnreadableFile extends Error {}

export type Refusable<Value> = { readonly value: Value } | { readonly refusal: string };

/** In a worker. */
export async function refusable<Value>(
  read: () => Value | Promise<Value>,
): Promise<Refusable<Value>> {
  try {
    return { value: await read() };
  } catch (error) {
    if (error instanceof UnreadableFile) return { refusal: error.message };
    throw error;
  }
}

/** On the request thread. */
export function accepted<Value>(outcome: Refusable<Value>): Value {
  if ('value' in outcome) return outcome.value;
  throw new TRPCError({ code: 'BAD_REQUEST', message: outcome.refusal });
}
