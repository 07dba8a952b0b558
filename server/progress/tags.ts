/**
 * A card's *mastery* is the chance of recalling it today, times its *maturity*: its stability as a
 * share of three weeks, at most 1. Recall alone would flatter, since it is 100% just after any
 * rating, and FSRS still predicts 47% a month after a single Again. A tag's mastery is the mean.
 *
 * Recall depends only on a card's *age*: the days since its review, over its stability. So the
 * database sums cards whose ages agree to a tenth, across which the curve is all but straight.
 */
import { z } from 'zod';
import { isTagId, TAGS } from '@/content/tags';
import { ALL_CARDS, SKILL_CARDS } from '../study/filing';
import { recallOn } from '../study/fsrs';
import type { Study } from '../study/profile';

const MATURE_DAYS = 21;
/** An imported deck may have thousands. */
const MOST_OWN_TAGS = 30;

const stageSchema = z.enum(['mature', 'young', 'learning', 'new', 'suspended']);
export type Stage = z.infer<typeof stageSchema>;

const tagMasterySchema = z.object({
  tag: z.string(),
  /** How many of its cards are at each stage. */
  stages: z.record(stageSchema, z.int()),
  /** From 0 to 1, over the cards that are not suspended. */
  mastery: z.number(),
});
export type TagMastery = z.infer<typeof tagMasterySchema>;

export const masterySchema = z.object({
  overall: tagMasterySchema,
  syllabus: z.array(tagMasterySchema),
  /** The largest first. */
  own: z.array(tagMasterySchema),
  ownLeftOut: z.int(),
});
export type Mastery = z.infer<typeof masterySchema>;

const groupSchema = z.object({
  tag: z.string(),
  stage: stageSchema,
  cards: z.coerce.number(),
  maturity: z.coerce.number(),
  age: z.coerce.number(),
});
type Group = z.infer<typeof groupSchema>;

export async function masteryByTag(study: Study): Promise<Mastery> {
  const groups = new Map<string, Group[]>();
  for (const group of await groupCards(study)) {
    groups.set(group.tag, [...(groups.get(group.tag) ?? []), group]);
  }
  const measure = (tag: string): TagMastery => masteryOf(tag, groups.get(tag) ?? []);
  const size = ({ stages }: TagMastery): number => Object.values(stages).reduce((a, b) => a + b);
  const own = [...groups.keys()]
    .filter((tag) => !isTagId(tag) && tag !== ALL_CARDS && tag !== SKILL_CARDS)
    .map(measure)
    .sort((a, b) => size(b) - size(a) || a.tag.localeCompare(b.tag, 'en'));
  return {
    overall: measure(ALL_CARDS),
    syllabus: Object.keys(TAGS).map(measure),
    own: own.slice(0, MOST_OWN_TAGS),
    ownLeftOut: Math.max(0, own.length - MOST_OWN_TAGS),
  };
}

async function groupCards({ db, userId, today }: Study): Promise<Group[]> {
  const rows = await db.$queryRaw`
    SELECT "tag", "stage", COUNT(*) AS "cards", SUM("maturity") AS "maturity", AVG("age") AS "age"
    FROM (
      SELECT f."tag",
             CASE WHEN c."suspended" THEN 'suspended'
                  WHEN c."phase" = 'new' THEN 'new'
                  WHEN c."phase" <> 'review' THEN 'learning'
                  WHEN c."stability" < ${MATURE_DAYS} THEN 'young'
                  ELSE 'mature' END AS "stage",
             CASE WHEN c."stability" < ${MATURE_DAYS} THEN c."stability" / ${MATURE_DAYS}
                  ELSE 1.0 END AS "maturity",
             CASE WHEN c."lastDay" < ${today} THEN (${today} - c."lastDay") / c."stability"
                  ELSE 0.0 END AS "age"
      FROM "Filing" f JOIN "Card" c ON c."id" = f."cardId"
      WHERE f."userId" = ${userId}
    ) AS "filed"
    GROUP BY "tag", "stage", ROUND("age" * 10)`;
  return z.array(groupSchema).parse(rows);
}

function masteryOf(tag: string, groups: readonly Group[]): TagMastery {
  const stages = { mature: 0, young: 0, learning: 0, new: 0, suspended: 0 };
  let active = 0;
  let mastered = 0;
  for (const { stage, cards, maturity, age } of groups) {
    stages[stage] += cards;
    if (stage === 'suspended') continue;
    active += cards;
    mastered += maturity * recallOn({ lastDay: 0, stability: 1 }, age);
  }
  return { tag, stages, mastery: active && mastered / active };
}
