import type { Queries, SetRow } from '../db/database';
import type { InCourse } from './access';

/** Call it in the transaction that makes the change, so that neither happens without the other. */
export async function audit(
  db: Queries,
  { course, member, now, set }: InCourse & { readonly set?: SetRow },
  summary: string,
  details: readonly string[] = [],
): Promise<void> {
  await db.auditEntry.create({
    data: {
      courseId: course.id,
      setId: set?.id,
      at: now(),
      actorId: member.id,
      actor: member.name,
      summary,
      details: JSON.stringify(details),
    },
    select: { id: true },
  });
}
