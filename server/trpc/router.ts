import { accountRouter } from '../account/router';
import { adminRouter } from '../admin/router';
import { attemptsRouter } from '../attempts/router';
import { cardsRouter } from '../cards/router';
import { coursesRouter } from '../courses/router';
import { gradebookRouter } from '../gradebook/router';
import { historyRouter } from '../history/router';
import { lessonsRouter } from '../lessons/router';
import { papersRouter, responsesRouter } from '../papers/router';
import { playgroundRouter } from '../playground/router';
import { practiceRouter } from '../practice/router';
import { progressRouter } from '../progress/router';
import { quizzesRouter } from '../quizzes/router';
import { rosterRouter } from '../roster/router';
import { setsRouter } from '../sets/router';
import { studyRouter } from '../study/router';
import { transferRouter } from '../transfer/router';
import { createCallerFactory, router } from './procedures';

export const appRouter = router({
  account: accountRouter,
  admin: adminRouter,
  attempts: attemptsRouter,
  cards: cardsRouter,
  courses: coursesRouter,
  gradebook: gradebookRouter,
  history: historyRouter,
  lessons: lessonsRouter,
  papers: papersRouter,
  playground: playgroundRouter,
  practice: practiceRouter,
  progress: progressRouter,
  quizzes: quizzesRouter,
  responses: responsesRouter,
  roster: rosterRouter,
  sets: setsRouter,
  study: studyRouter,
  transfer: transferRouter,
});
export type AppRouter = typeof appRouter;

/** Pages read through this too, so the output schemas bind what they render. */
export const createCaller = createCallerFactory(appRouter);
export type Caller = ReturnType<typeof createCaller>;
