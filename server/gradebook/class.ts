/** A set's learners, each with their paper and its marks. */
import { z } from 'zod';
import { inChunks } from '../db/chunks';
import type { ItemRow, MemberRow, Queries, SetRow } from '../db/database';
import { FOR_MARKING, markPaper, type MarkablePaper, type PaperMark } from '../papers/marks';
import { ENROLLED } from '../sets/generate';

export const personSchema = z.object({
  name: z.string(),
  studentId: z.string().nullable(),
  section: z.string().nullable(),
});

export interface Marked {
  readonly member: MemberRow;
  /** `null` for someone who has only just joined. */
  readonly paper: MarkablePaper | null;
  readonly mark: PaperMark | null;
}

export async function learnersOf(db: Queries, courseId: string): Promise<MemberRow[]> {
  const members = await db.member.findMany({
    where: { courseId, ...ENROLLED },
    orderBy: { id: 'asc' },
  });
  return members.sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export async function markClass(
  db: Queries,
  set: SetRow,
  items: readonly ItemRow[],
  members: readonly MemberRow[],
): Promise<Marked[]> {
  const papers = new Map<string, MarkablePaper>();
  await inChunks(members, async (chunk) => {
    const where = { setId: set.id, memberId: { in: chunk.map(({ id }) => id) } };
    for (const paper of await db.paper.findMany({ where, include: FOR_MARKING })) {
      papers.set(paper.memberId, paper);
    }
  });
  return members.map((member) => {
    const paper = papers.get(member.id) ?? null;
    return { member, paper, mark: paper && markPaper(set, items, paper) };
  });
}
