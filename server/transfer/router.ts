import { learnerProcedure, publicProcedure, router } from '../trpc/procedures';
import { exportableSchema, exportableTags } from './exportable';
import { commitImport, previewImport, uploadSchema } from './import';
import { reportSchema } from './report';

const uploadProcedure = learnerProcedure.input(uploadSchema).output(reportSchema);

export const transferRouter = router({
  exportable: publicProcedure
    .output(exportableSchema)
    .query(({ ctx }) => exportableTags(ctx.services, ctx.viewer?.id)),
  /** It changes nothing, but only a mutation can take a file. */
  preview: uploadProcedure.mutation(({ ctx, input }) => previewImport(ctx.learner, input)),
  import: uploadProcedure.mutation(({ ctx, input }) => commitImport(ctx.learner, input)),
});
