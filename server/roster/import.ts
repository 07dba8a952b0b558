/** A preview and an import read the file and plan alike. Only an import then writes. */
import { randomUUID } from 'node:crypto';
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import { accepted } from '../compute/refusal';
import type { InCourse } from '../courses/access';
import { audit } from '../courses/audit';
import { changeCourse, orderPapers } from '../courses/change';
import { describePerson } from '../courses/identity';
import { newInvitation } from '../courses/invitations';
import { inChunks } from '../db/chunks';
import type { Queries } from '../db/database';
import { choicesSchema, mappingSchema } from './columns';
import { ROSTER_BYTES, ROSTER_TOO_LARGE } from './limits';
import { outcomeSchema, planRoster, type Outcome, type Plan, type Step } from './plan';
import type { Roster } from './read';

export const uploadSchema = z.object({
  file: z
    .base64('The file did not arrive whole.')
    .transform((text) => Uint8Array.from(Buffer.from(text, 'base64')))
    .refine(({ length }) => length <= ROSTER_BYTES, ROSTER_TOO_LARGE),
  choices: choicesSchema.default({}),
});
type Upload = z.infer<typeof uploadSchema>;

export const reportSchema = z.object({
  sheets: z.array(z.string()),
  sheet: z.int(),
  firstRows: z.array(z.object({ line: z.int(), text: z.string() })),
  headerLine: z.int(),
  columns: z.array(z.object({ heading: z.string(), example: z.string() })),
  mapping: mappingSchema,
  steps: z.array(
    z.object({
      line: z.int(),
      outcome: outcomeSchema,
      text: z.string(),
      notes: z.array(z.string()),
    }),
  ),
  unlisted: z.array(z.object({ id: z.string(), text: z.string() })),
  /** Why it cannot be imported as it is. */
  obstacle: z.string().nullable(),
});
export type Report = z.infer<typeof reportSchema>;

async function read({ compute, userId }: InCourse, { file, choices }: Upload): Promise<Roster> {
  return accepted(await compute.run(userId, 'readRoster', { bytes: file, choices }));
}

async function plan(db: Queries, courseId: string, { entries }: Roster): Promise<Plan> {
  return planRoster(entries, await db.member.findMany({ where: { courseId } }));
}

function obstacleTo({ mapping }: Roster, { steps }: Plan): string | null {
  if ((mapping.name ?? mapping.firstName ?? mapping.lastName) === undefined) {
    return 'Choose the column that holds the names.';
  }
  const errors = steps.filter(({ outcome }) => outcome === 'error');
  if (errors[0]) {
    const rows = errors.length === 1 ? '1 row has an error' : `${errors.length} rows have errors`;
    return `${rows}, so nobody can be imported. The first is line ${errors[0].line}: ${errors[0].notes.join(' ')}`;
  }
  return steps.some(({ identity }) => identity) ? null : 'This file lists nobody.';
}

function reportOn(roster: Roster, planned: Plan): Report {
  const obstacle = obstacleTo(roster, planned);
  // A row that cannot be read may be anyone's.
  const unlisted = obstacle ? [] : planned.unlisted;
  return {
    ...roster,
    steps: planned.steps,
    unlisted: unlisted.map((member) => ({ id: member.id, text: describePerson(member) })),
    obstacle,
  };
}

export async function previewRoster(inCourse: InCourse, upload: Upload): Promise<Report> {
  const roster = await read(inCourse, upload);
  return reportOn(roster, await plan(inCourse.db, inCourse.course.id, roster));
}

/** All or nothing. It changes nobody's role or account, and removes nobody. */
export async function importRoster(inCourse: InCourse, upload: Upload): Promise<Report> {
  const roster = await read(inCourse, upload);
  return changeCourse(inCourse, async (db, { id: courseId }) => {
    const planned = await plan(db, courseId, roster);
    const report = reportOn(roster, planned);
    if (report.obstacle) throw new TRPCError({ code: 'BAD_REQUEST', message: report.obstacle });
    const stepsThat = (wanted: Outcome): Step[] =>
      planned.steps.filter(({ outcome }) => outcome === wanted);
    const [added, updated] = [stepsThat('add'), stepsThat('update')];

    const listed = { courseId, role: 'learner', origin: 'roster', createdAt: inCourse.now() };
    const rows = added.flatMap(({ identity }) =>
      identity ? { ...identity, ...listed, id: randomUUID(), invitation: newInvitation() } : [],
    );
    await inChunks(rows, (data) => db.member.createMany({ data }));
    await inChunks(updated, async (chunk) => {
      for (const { member, identity } of chunk) {
        if (member && identity) {
          await db.member.update({ where: { id: member.id }, data: identity });
        }
      }
    });
    if (added.length > 0) await orderPapers(db, courseId);
    if (added.length + updated.length > 0) {
      await audit(
        db,
        inCourse,
        `Imported a roster: ${added.length} added, ${updated.length} updated`,
        [
          ...added.map(({ text }) => `Added ${text}`),
          ...updated.map(({ text, notes }) => `Updated ${text}: ${notes.join('; ')}`),
        ],
      );
    }
    return report;
  });
}
