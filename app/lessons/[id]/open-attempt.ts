import { getTRPCErrorFromUnknown } from '@trpc/server';
import { read } from '@/app/_lib/server';
import type { Attempt } from '@/server/attempts/schemas';

/** An address may be shared, and its question is then somebody else's. The lesson still shows. */
export function openAttempt(id: string): Promise<Attempt | null> {
  return read((api) => api.attempts.get({ id })).catch((error: unknown) => {
    if (['NOT_FOUND', 'BAD_REQUEST'].includes(getTRPCErrorFromUnknown(error).code)) return null;
    throw error;
  });
}
