import { z } from 'zod';
import type { Learner } from '../learner';

/** What an answer did to the learner's reviews. */
export const effectsSchema = z.object({
  skillBroughtForward: z.boolean(),
  cardsBroughtForward: z.int(),
});
export type Effects = z.infer<typeof effectsSchema>;

export async function effectsOf({ db }: Learner, attemptId: string): Promise<Effects> {
  const entries = await db.reviewLog.findMany({
    where: { action: attemptId, kind: 'bring-forward' },
    select: { card: { select: { source: true } } },
  });
  const skills = entries.filter(({ card }) => card.source === 'skill').length;
  return { skillBroughtForward: skills > 0, cardsBroughtForward: entries.length - skills };
}
