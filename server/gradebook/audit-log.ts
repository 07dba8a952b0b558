import { z } from 'zod';
import type { InCourse } from '../courses/access';
import { formatInstant } from '../courses/dates';
import { pageOf, type Page } from '../pages';

export const auditEntrySchema = z.object({
  id: z.int(),
  at: z.string(),
  actor: z.string(),
  set: z.string().nullable(),
  summary: z.string(),
  details: z.array(z.string()),
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;

/** The latest first. */
export async function auditLog({ db, course }: InCourse, page: number): Promise<Page<AuditEntry>> {
  const where = { courseId: course.id };
  return pageOf(await db.auditEntry.count({ where }), page, async (slice) => {
    const rows = await db.auditEntry.findMany({
      where,
      include: { set: true },
      orderBy: { id: 'desc' },
      ...slice,
    });
    return rows.map(({ at, set, details, ...entry }) =>
      auditEntrySchema.parse({
        ...entry,
        at: formatInstant(at, course.zone),
        set: set?.title ?? null,
        details: JSON.parse(details) as unknown,
      }),
    );
  });
}
