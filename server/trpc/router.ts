import { attemptsRouter } from '../attempts/router';
import { historyRouter } from '../history/router';
import { practiceRouter } from '../practice/router';
import { quizzesRouter } from '../quizzes/router';
import { createCallerFactory, router } from './procedures';

export const appRouter = router({
  attempts: attemptsRouter,
  history: historyRouter,
  practice: practiceRouter,
  quizzes: quizzesRouter,
});
export type AppRouter = typeof appRouter;

/** Pages read through this too, so the output schemas bind what they render. */
export const createCaller = createCallerFactory(appRouter);
export type Caller = ReturnType<typeof createCaller>;
