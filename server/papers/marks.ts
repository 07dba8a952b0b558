/**
 * From scores to points. Points are never stored: the gradebook, the exports and the learner's own
 * page all work them out here, so that they cannot disagree after a regrade or an extension.
 */
import type { ItemRow, Prisma, SetRow } from '../db/database';
import { dueOf } from './deadlines';
import { NO_ANSWER } from './grade';

/** What must be loaded with a paper to mark it. */
export const FOR_MARKING = {
  responses: {
    select: { id: true, itemId: true, try: true, savedAt: true, status: true, score: true },
    orderBy: { try: 'asc' },
  },
  overrides: true,
} as const satisfies Prisma.PaperInclude;

export type MarkablePaper = Prisma.PaperGetPayload<{ include: typeof FOR_MARKING }>;
type MarkableItem = Pick<ItemRow, 'id' | 'points' | 'dropped'>;

export interface ItemMark {
  readonly itemId: string;
  /** `null` while nothing has been graded or overridden. */
  readonly points: number | null;
  /** The try that counts, or would but for an override. */
  readonly responseId: string | null;
  readonly isLate: boolean;
  readonly overrideReason: string | null;
}

export interface PaperMark {
  /** In the order of the items, dropped ones too. */
  readonly items: readonly ItemMark[];
  /** `null` if nothing in the paper has a mark. */
  readonly points: number | null;
}

/** To hundredths. Each question is rounded first, so that the figures shown add up. */
function rounded(points: number): number {
  return Math.round(Number((points * 100).toPrecision(12))) / 100;
}

export function totalPoints(items: readonly MarkableItem[]): number {
  return rounded(items.reduce((sum, { points, dropped }) => sum + (dropped ? 0 : points), 0));
}

export function markPaper(
  set: SetRow,
  items: readonly MarkableItem[],
  paper: MarkablePaper,
): PaperMark {
  const marks = items.map((item) => markItem(set, item, paper));
  const counted = marks.filter((_, index) => !items[index]?.dropped);
  const sum = counted.reduce((total, { points }) => total + (points ?? 0), 0);
  return {
    items: marks,
    points: marks.some(({ points }) => points !== null) ? rounded(sum) : null,
  };
}

function markItem(set: SetRow, item: MarkableItem, paper: MarkablePaper): ItemMark {
  const due = dueOf(set, paper);
  const tries = paper.responses
    // A further try that was opened and never answered does not replace the one before.
    .filter(
      (row) => row.itemId === item.id && (row.try === 1 || !NO_ANSWER.includes(row.status ?? '')),
    )
    .flatMap(({ id, score, savedAt }) => {
      if (score === null) return [];
      const isLate = set.closesAt > set.dueAt && savedAt !== null && savedAt > due;
      const share = isLate ? 1 - set.latePenalty / 100 : 1;
      return { responseId: id, isLate, points: rounded(item.points * score * share) };
    });
  const counting =
    set.scoring === 'last' ? tries.at(-1) : tries.toSorted((a, b) => b.points - a.points)[0];
  const override = paper.overrides.find(({ itemId }) => itemId === item.id);
  return {
    itemId: item.id,
    points: override?.points ?? counting?.points ?? null,
    responseId: counting?.responseId ?? null,
    isLate: counting?.isLate ?? false,
    overrideReason: override?.reason ?? null,
  };
}
