import { router } from '../trpc/procedures';

export const adminRouter = router({});
