import { router } from '../trpc/procedures';

export const setsRouter = router({});
