import { z } from 'zod';
import { LESSONS } from '@/content/teaching/outline';
import type { Learner } from '../learner';

export const lessonIdSchema = z.enum(
  LESSONS.map(({ id }) => id),
  'There is no such lesson.',
);

/** Their ids, in teaching order. */
export async function lessonsRead({ db, userId }: Learner): Promise<string[]> {
  const rows = await db.lessonRead.findMany({ where: { userId }, select: { lesson: true } });
  return LESSONS.map(({ id }) => id).filter((id) => rows.some(({ lesson }) => lesson === id));
}

/** Marking a lesson again keeps the first date. */
export async function markLesson(learner: Learner, lesson: string, isRead: boolean): Promise<void> {
  const { db, userId } = learner;
  if (!isRead) {
    await db.lessonRead.deleteMany({ where: { userId, lesson } });
    return;
  }
  await db.lessonRead.upsert({
    where: { userId_lesson: { userId, lesson } },
    create: { userId, lesson, readAt: learner.now() },
    // With nothing to update, Prisma would read and then write, and two tabs could collide.
    update: { lesson },
  });
}
