/**
 * How each list of the download is read. A long one comes a page at a time, in the order of an
 * index, and each page starts after the last row of the one before, so none costs more than the first.
 */
import { setImmediate } from 'node:timers/promises';
import { viewAttempt } from '../attempts/view';
import { noteOf } from '../cards/store';
import type { AttemptRow, CardRow, LogRow, NoteRow, Prisma } from '../db/database';
import type { Learner } from '../learner';
import { readPlan } from '../quizzes/plan';
import { sourceSchema } from '../study/card';
import { readCourseWork } from './course-work';
import type { ListName } from './format';

export const PAGE_SIZE = 500;

interface List {
  /** The table with a `userId` whose rows it lists, if there is one. */
  readonly table?: Prisma.ModelName;
  read(learner: Learner): AsyncIterable<object>;
}

export const LISTS: Record<ListName, List> = {
  sessions: {
    table: 'Session',
    async *read({ db, userId }): AsyncIterable<object> {
      yield* await db.session.findMany({ where: { userId }, orderBy: { createdAt: 'asc' } });
    },
  },
  lessonsRead: {
    table: 'LessonRead',
    async *read({ db, userId }): AsyncIterable<object> {
      yield* await db.lessonRead.findMany({ where: { userId }, orderBy: { readAt: 'asc' } });
    },
  },
  memberships: {
    table: 'Member',
    async *read({ db, userId }): AsyncIterable<object> {
      yield* await db.member.findMany({ where: { userId }, include: { course: true } });
    },
  },
  courseWork: { read: readCourseWork },
  notes: { table: 'Note', read: readNotes },
  cards: { table: 'Card', read: readCards },
  reviewLog: { table: 'ReviewLog', read: readLog },
  quizzes: { table: 'Quiz', read: readQuizzes },
  attempts: { table: 'Attempt', read: readAttempts },
};

/** The other tables that have a `userId`, and why each has no list. */
export const UNLISTED: Partial<Record<Prisma.ModelName, string>> = {
  StudyProfile: 'Its options and zone are in the head of the file.',
  Filing: 'It only repeats the cards and their tags.',
  Link: 'It holds the hash of a secret that resets the password.',
  Account: 'It holds the hash of the password.',
};

async function* paged<Row>(pageAfter: (last?: Row) => Promise<Row[]>): AsyncIterable<Row> {
  let page = await pageAfter();
  yield* page;
  while (page.length === PAGE_SIZE) {
    // SQLite answers without ever yielding to other requests.
    await setImmediate();
    page = await pageAfter(page.at(-1));
    yield* page;
  }
}

/** The page that follows `last`, in the order of two columns that together are unique. */
function after<Row>(
  last: Row | undefined,
  major: keyof Row,
  minor: keyof Row,
  scope: object,
): { where: object; orderBy: object[]; take: number } {
  const beyond = last && {
    [major]: { gte: last[major] },
    OR: [{ [major]: { gt: last[major] } }, { [minor]: { gt: last[minor] } }],
  };
  return {
    where: { ...scope, ...beyond },
    orderBy: [{ [major]: 'asc' }, { [minor]: 'asc' }],
    take: PAGE_SIZE,
  };
}

async function* readNotes({ db, userId }: Learner): AsyncIterable<object> {
  const rows = paged<NoteRow>((last) => db.note.findMany(after(last, 'guid', 'id', { userId })));
  for await (const row of rows) yield { ...noteOf(row), modifiedAt: row.modifiedAt };
}

async function* readCards({ db, userId }: Learner): AsyncIterable<object> {
  for (const source of sourceSchema.options) {
    yield* paged<CardRow>((last) =>
      db.card.findMany(after(last, 'subject', 'ordinal', { userId, source })),
    );
  }
}

async function* readLog({ db, userId }: Learner): AsyncIterable<object> {
  const rows = paged<LogRow>((last) => db.reviewLog.findMany(after(last, 'day', 'id', { userId })));
  for await (const row of rows) yield { ...row, event: JSON.parse(row.event) as unknown };
}

async function* readQuizzes({ db, userId }: Learner): AsyncIterable<object> {
  const rows = paged<Prisma.QuizModel>((last) =>
    db.quiz.findMany(after(last, 'createdAt', 'id', { userId })),
  );
  for await (const row of rows) yield { ...row, plan: readPlan(row.plan) };
}

async function* readAttempts(learner: Learner): AsyncIterable<object> {
  const { db, userId } = learner;
  const rows = paged<AttemptRow>((last) =>
    db.attempt.findMany(after(last, 'createdAt', 'id', { userId })),
  );
  for await (const { id, createdAt, answeredAt } of rows) {
    await setImmediate();
    yield { createdAt, answeredAt, question: await viewAttempt(learner, id) };
  }
}
