import { router } from '../trpc/procedures';

export const rosterRouter = router({});
