/**
 * What the learner has done and the server has not yet confirmed. It is copied to the browser's
 * storage, so that a reload or a closed tab loses nothing. Sending a deed twice does no harm.
 */
import { z } from 'zod';
import { withStorage } from '@/app/_lib/storage';
import { ratingSchema } from '@/server/study/events';

const deedSchema = z.object({
  requestId: z.string(),
  madeAt: z.number(),
  cardId: z.string(),
  count: z.enum(['new', 'learning', 'due']),
  what: z.union([
    z.object({ revision: z.int(), rating: ratingSchema, milliseconds: z.int() }),
    z.object({ kind: z.enum(['suspend', 'bury']) }),
  ]),
});
export type Deed = z.infer<typeof deedSchema>;

const PREFIX = 'specimen-review-';

export function keep(deed: Deed): void {
  withStorage((storage) => storage.setItem(PREFIX + deed.requestId, JSON.stringify(deed)));
}

export function discard({ requestId }: Deed): void {
  withStorage((storage) => storage.removeItem(PREFIX + requestId));
}

export function keptDeeds(): Deed[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .flatMap(
      (key) => withStorage((from) => deedSchema.parse(JSON.parse(from.getItem(key) ?? ''))) ?? [],
    )
    .sort((a, b) => a.madeAt - b.madeAt);
}
