/** What to do next: the first piece of advice, in order of urgency, that applies. */
import { z } from 'zod';
import { LESSONS } from '@/content/teaching/outline';
import type { Learner } from '../learner';
import { quizInProgress, quizSchema } from '../quizzes/view';
import { openStudy, type Study } from '../study/profile';
import { lineUp } from '../study/queue';
import { recurringMisconceptions, recurringSchema } from './misconceptions';
import { masteryBySkill, skillSchema, type Skill } from './skills';

/** A skill whose latest answers have a lower mean score is weak. */
const WEAK_BELOW = 0.6;

export const nextStepSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('review'), cards: z.int() }),
  z.object({ kind: z.literal('finish-quiz'), quiz: quizSchema }),
  z.object({ kind: z.literal('misconception'), misconception: recurringSchema }),
  /** With no tags, from all the learner's cards. */
  z.object({ kind: z.literal('new-cards'), cards: z.int(), tags: z.array(z.string()) }),
  z.object({ kind: z.literal('lesson'), id: z.string(), title: z.string(), isFirst: z.boolean() }),
  z.object({ kind: z.literal('weak-skill'), skill: skillSchema }),
  z.object({ kind: z.literal('new-quiz') }),
]);
export type NextStep = z.infer<typeof nextStepSchema>;

export async function nextStepOf(learner: Learner): Promise<NextStep> {
  const study = await openStudy(learner);
  const { counts, cardIds } = await lineUp(study, []);
  const waiting = cardIds.length - counts.new;
  if (waiting > 0) return { kind: 'review', cards: waiting };

  const quiz = await quizInProgress(learner);
  if (quiz) return { kind: 'finish-quiz', quiz };

  const [misconception] = await recurringMisconceptions(study);
  if (misconception && !misconception.isSettled) return { kind: 'misconception', misconception };

  const lessonsRead = await study.db.lessonRead.findMany({ where: { userId: study.userId } });
  const read = new Set(lessonsRead.map(({ lesson }) => lesson));
  return (
    (await cardsOfLessonsRead(study, read)) ??
    unreadLesson(read) ??
    weakestSkill(await masteryBySkill(study)) ??
    (counts.new > 0 ? { kind: 'new-cards', cards: counts.new, tags: [] } : { kind: 'new-quiz' })
  );
}

export function firstStep(): NextStep {
  return unreadLesson(new Set()) ?? { kind: 'new-quiz' };
}

/** While lessons remain, the cards of those already read come before the next one. */
async function cardsOfLessonsRead(
  study: Study,
  read: ReadonlySet<string>,
): Promise<NextStep | null> {
  const tags = [...new Set(LESSONS.flatMap(({ id, tags }) => (read.has(id) ? tags : [])))];
  if (tags.length === 0 || unreadLesson(read) === null) return null;
  const { counts } = await lineUp(study, tags);
  return counts.new > 0 ? { kind: 'new-cards', cards: counts.new, tags } : null;
}

function unreadLesson(read: ReadonlySet<string>): NextStep | null {
  const lesson = LESSONS.find(({ id }) => !read.has(id));
  if (!lesson) return null;
  return { kind: 'lesson', id: lesson.id, title: lesson.title, isFirst: lesson === LESSONS[0] };
}

function weakestSkill(skills: readonly Skill[]): NextStep | null {
  const meanScore = ({ recent }: Skill): number => recent.points / recent.answered;
  const [skill] = skills
    .filter((each) => each.answered > 0 && meanScore(each) < WEAK_BELOW)
    .sort((a, b) => meanScore(a) - meanScore(b) || a.level - b.level);
  return skill ? { kind: 'weak-skill', skill } : null;
}
