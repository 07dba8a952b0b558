import { courseProcedure } from '../courses/procedures';
import { router } from '../trpc/procedures';
import { importRoster, previewRoster, reportSchema, uploadSchema } from './import';

const withFile = courseProcedure.instructors.input(uploadSchema).output(reportSchema);

export const rosterRouter = router({
  preview: withFile.query(({ ctx, input }) => previewRoster(ctx.inCourse, input)),
  import: withFile.mutation(({ ctx, input }) => importRoster(ctx.inCourse, input)),
});
