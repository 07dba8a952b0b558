import { router } from '../trpc/procedures';

export const gradebookRouter = router({});
