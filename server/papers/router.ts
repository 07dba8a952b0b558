import { router } from '../trpc/procedures';

export const papersRouter = router({});
