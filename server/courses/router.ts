import { router } from '../trpc/procedures';

export const coursesRouter = router({});
