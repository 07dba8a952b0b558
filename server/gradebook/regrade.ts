/**
 * Grades the stored answers again, with today's grader and, if asked, with keys that today's compiler
 * has worked out from the frozen programs. A *revision* is a response whose key or grading would
 * change. The preview lists them and stores nothing. Applying works them out again, and goes ahead
 * only if they are still what the instructor was shown.
 */
import { createHash, randomUUID } from 'node:crypto';
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import type { Variant } from '@/content/presentation';
import { variantOf } from '../attempts/variants';
import type { InSet } from '../courses/access';
import { audit } from '../courses/audit';
import { describePerson } from '../courses/identity';
import { inChunks } from '../db/chunks';
import type { Prisma, Queries } from '../db/database';
import { gradeResponse, type Grading } from '../papers/grade';
import { markPaper } from '../papers/marks';
import { changeSet } from '../sets/change';
import { idSchema } from '../trpc/inputs';
import { itemsOf } from '../sets/items';
import { publishedItem } from './adjust';
import { markClass } from './class';

export const scopeSchema = z.object({
  /** `null` for every question. */
  itemId: idSchema.nullable(),
  solveAgain: z.boolean(),
});
export type Scope = z.infer<typeof scopeSchema>;

const changeOf = <Value extends z.ZodType>(value: Value): z.ZodObject<{ from: Value; to: Value }> =>
  z.object({ from: value, to: value });

export const previewSchema = z.object({
  examined: z.int(),
  /** Stands for exactly these revisions. */
  digest: z.string(),
  revisions: z.array(
    z.object({
      person: z.string(),
      position: z.int(),
      try: z.int(),
      answer: z.string(),
      key: changeOf(z.string()).nullable(),
      /** From 0 to 1. `null` if it has not been graded yet. */
      score: changeOf(z.number()).nullable(),
    }),
  ),
  totals: z.array(z.object({ person: z.string(), points: changeOf(z.number().nullable()) })),
  /** Programs that no longer have one right answer. They keep their keys. */
  unsolvable: z.array(z.object({ person: z.string(), position: z.int() })),
});
export type Preview = z.infer<typeof previewSchema>;

const WITH_KEYS = {
  variant: true,
  key: true,
  item: true,
  paper: { include: { member: true } },
} as const;
type Row = Prisma.ResponseGetPayload<{ include: typeof WITH_KEYS }>;

interface Revision {
  readonly row: Row;
  readonly newKey: Variant | null;
  readonly grading: Grading | null;
}

interface Findings {
  readonly examined: number;
  readonly revisions: Revision[];
  readonly unsolvable: Row[];
}

async function examine(
  { db, set, compute }: InSet,
  { itemId, solveAgain }: Scope,
): Promise<Findings> {
  if (itemId !== null) await publishedItem(db, set.id, itemId);
  const ids = await db.response.findMany({
    where: { item: { setId: set.id, id: itemId ?? undefined } },
    orderBy: { id: 'asc' },
    select: { id: true },
  });
  const findings: Findings = { examined: ids.length, revisions: [], unsolvable: [] };
  // The responses to a pinned question share a key, which is solved once.
  const shared = new Map<string, Promise<Variant | null>>();

  function solved(row: Row, held: Variant): Promise<Variant | null> {
    const id = row.keyId ?? row.variantId;
    const solving = shared.get(id) ?? compute.runInBackground('solveAgain', held);
    if (row.fingerprint === null) shared.set(id, solving);
    return solving;
  }

  await inChunks(ids, async (chunk) => {
    const rows = await db.response.findMany({
      where: { id: { in: chunk.map(({ id }) => id) } },
      include: WITH_KEYS,
      orderBy: { id: 'asc' },
    });
    const keys = await Promise.all(
      rows.map(async (row) => {
        const held = variantOf(row.key ?? row.variant);
        return { row, held, again: solveAgain ? await solved(row, held) : held };
      }),
    );
    for (const { row, held, again } of keys) {
      if (again === null) findings.unsolvable.push(row);
      const newKey = again && again.answer !== held.answer ? again : null;
      const grading = row.status === null ? null : gradeResponse(newKey ?? held, row.answer);
      const isRegraded = grading && (grading.score !== row.score || grading.status !== row.status);
      if (newKey || isRegraded) findings.revisions.push({ row, newKey, grading });
    }
  });
  return findings;
}

async function describe(
  { db, set }: InSet,
  { examined, revisions, unsolvable }: Findings,
): Promise<Preview> {
  const whose = ({ paper, item }: Row): { person: string; position: number } => ({
    person: describePerson(paper.member),
    position: item.position,
  });
  const shown = revisions
    .map(({ row, newKey, grading }) => ({
      ...whose(row),
      try: row.try,
      answer: row.answer,
      key: newKey && { from: variantOf(row.key ?? row.variant).answer, to: newKey.answer },
      score: grading && { from: row.score ?? 0, to: grading.score },
    }))
    .sort((a, b) => a.position - b.position || a.person.localeCompare(b.person, 'en'));

  const items = await itemsOf(db, set.id);
  const gradings = new Map(revisions.map(({ row, grading }) => [row.id, grading]));
  const members = new Map(revisions.map(({ row: { paper } }) => [paper.memberId, paper.member]));
  const totals = (await markClass(db, set, items, [...members.values()])).flatMap(
    ({ member, paper, mark }) => {
      if (!paper || !mark) return [];
      const responses = paper.responses.map((row) => ({ ...row, ...gradings.get(row.id) }));
      const points = {
        from: mark.points,
        to: markPaper(set, items, { ...paper, responses }).points,
      };
      return points.from === points.to ? [] : { person: describePerson(member), points };
    },
  );
  const digest = createHash('sha256').update(JSON.stringify(shown)).digest('hex');
  return { examined, digest, revisions: shown, totals, unsolvable: unsolvable.map(whose) };
}

export async function previewRegrade(inSet: InSet, scope: Scope): Promise<Preview> {
  return describe(inSet, await examine(inSet, scope));
}

function refuseStale(): never {
  throw new TRPCError({
    code: 'CONFLICT',
    message:
      'Answers or marks have changed since the preview. Nothing was regraded: preview it again.',
  });
}

export async function applyRegrade(inSet: InSet, scope: Scope, digest: string): Promise<void> {
  const findings = await examine(inSet, scope);
  const preview = await describe(inSet, findings);
  if (preview.digest !== digest) refuseStale();
  await changeSet(inSet, async (db) => {
    const versions = new Map<string, string>();
    for (const revision of findings.revisions) await revise(db, revision, versions);
    const how = scope.solveAgain
      ? 'Solved the programs again and regraded'
      : 'Regraded the stored answers';
    await audit(
      db,
      inSet,
      `${how}: ${preview.revisions.length} of ${preview.examined} changed`,
      linesOf(preview),
    );
  });
}

/** `versions` gives, for the id of each key that has been replaced, that of its successor. */
async function revise(
  db: Queries,
  { row, newKey, grading }: Revision,
  versions: Map<string, string>,
): Promise<void> {
  const { id: heldId, ...held } = row.key ?? row.variant;
  if (newKey && !versions.has(heldId)) {
    const id = randomUUID();
    const data = { ...held, id, keyVersion: held.keyVersion + 1, body: JSON.stringify(newKey) };
    await db.variant.create({ data, select: { id: true } });
    // For whoever joins later, and for copies and exports.
    await db.item.updateMany({
      where: { id: row.itemId, sampleId: heldId },
      data: { sampleId: id },
    });
    versions.set(heldId, id);
  }
  const { id, keyId, status, revision } = row;
  const { count } = await db.response.updateMany({
    where: { id, keyId, status, revision: grading ? revision : undefined },
    data: { ...grading, keyId: versions.get(heldId) ?? keyId },
  });
  if (count === 0) refuseStale();
}

function linesOf({ revisions, totals }: Preview): string[] {
  return [
    ...totals.map(({ person, points }) => `${person}: ${points.from} → ${points.to} points`),
    ...revisions.map(({ person, position, key, score, ...rest }) => {
      const changes = [
        key && `key “${key.from}” → “${key.to}”`,
        score && `score ${score.from} → ${score.to}`,
      ];
      return `${person}, question ${position}, attempt ${rest.try}: ${changes.filter(Boolean).join('; ')}`;
    }),
  ];
}
