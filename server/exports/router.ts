import { router } from '../trpc/procedures';

export const exportsRouter = router({});
