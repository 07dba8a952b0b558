import { accountRouter } from '../account/router';
import { attemptsRouter } from '../attempts/router';
import { cardsRouter } from '../cards/router';
import { historyRouter } from '../history/router';
import { lessonsRouter } from '../lessons/router';
import { practiceRouter } from '../practice/router';
import { progressRouter } from '../progress/router';
import { quizzesRouter } from '../quizzes/router';
import { studyRouter } from '../study/router';
import { transferRouter } from '../transfer/router';
import { createCallerFactory, router } from './procedures';

export const appRouter = router({
  account: accountRouter,
  attempts: attemptsRouter,
  cards: cardsRouter,
  history: historyRouter,
  lessons: lessonsRouter,
  practice: practiceRouter,
  progress: progressRouter,
  quizzes: quizzesRouter,
  study: studyRouter,
  transfer: transferRouter,
});
export type AppRouter = typeof appRouter;

/** Pages read through this too, so the output schemas bind what they render. */
export const createCaller = createCallerFactory(appRouter);
export type Caller = ReturnType<typeof createCaller>;
