import { topicOf, typeTitle } from '../catalog/catalog';
import type { Prisma } from '../db/database';
import { attemptSummarySchema, type AttemptSummary } from './schemas';

export const SUMMARY_COLUMNS = {
  id: true,
  position: true,
  createdAt: true,
  status: true,
  score: true,
  understood: true,
  variant: { select: { type: true, level: true } },
} as const satisfies Prisma.AttemptSelect;

export type SummaryRow = Prisma.AttemptGetPayload<{ select: typeof SUMMARY_COLUMNS }>;

export function summarize(row: SummaryRow): AttemptSummary {
  return attemptSummarySchema.parse({
    ...row,
    title: typeTitle(row.variant.type),
    topic: topicOf(row.variant.type)?.title ?? null,
    level: row.variant.level,
    createdAt: row.createdAt.toISOString(),
  });
}
