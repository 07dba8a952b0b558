import { z } from 'zod';
import { courseProcedure, setProcedure } from '../courses/procedures';
import { idSchema } from '../trpc/inputs';
import { router } from '../trpc/procedures';
import { drop, dropSchema, override, overrideSchema } from './adjust';
import { auditEntrySchema, auditLog } from './audit-log';
import { csvFormatSchema, gradesCsv } from './csv';
import { gradesOf, gradeTableSchema, tableOf } from './grades';
import { liveSchema, liveView } from './live';
import { applyRegrade, previewRegrade, previewSchema, scopeSchema } from './regrade';
import { markedPaperOf, markedPaperSchema, sheetOf, sheetSchema } from './sheet';
import { itemStatisticsSchema, statisticsOfSet } from './statistics';

const { instructors, staff } = setProcedure;

export const gradebookRouter = router({
  live: staff.output(liveSchema).query(({ ctx }) => liveView(ctx.inSet)),

  sheet: staff.output(sheetSchema).query(({ ctx }) => sheetOf(ctx.inSet)),

  paper: staff
    .input(z.object({ paperId: idSchema }))
    .output(markedPaperSchema)
    .query(({ ctx, input }) => markedPaperOf(ctx.inSet, input.paperId)),

  statistics: staff
    .output(z.array(itemStatisticsSchema))
    .query(({ ctx }) => statisticsOfSet(ctx.inSet)),

  override: staff
    .input(overrideSchema)
    .output(z.void())
    .mutation(({ ctx, input }) => override(ctx.inSet, input)),

  drop: instructors
    .input(dropSchema)
    .output(z.void())
    .mutation(({ ctx, input }) => drop(ctx.inSet, input)),

  previewRegrade: instructors
    .input(scopeSchema)
    .output(previewSchema)
    .mutation(({ ctx, input }) => previewRegrade(ctx.inSet, input)),

  regrade: instructors
    .input(scopeSchema.extend({ digest: z.string().max(64) }))
    .output(z.void())
    .mutation(({ ctx, input }) => applyRegrade(ctx.inSet, input, input.digest)),

  grades: courseProcedure.staff
    .output(gradeTableSchema)
    .query(async ({ ctx }) => tableOf(await gradesOf(ctx.inCourse))),

  csv: courseProcedure.staff
    .input(z.object({ format: csvFormatSchema, setId: idSchema.optional() }))
    .output(z.string())
    .query(async ({ ctx, input }) =>
      gradesCsv(await gradesOf(ctx.inCourse, input.setId), input.format),
    ),

  auditLog: courseProcedure.staff
    .input(z.object({ page: z.int().positive() }))
    .output(z.object({ items: z.array(auditEntrySchema), page: z.int(), pages: z.int() }))
    .query(({ ctx, input }) => auditLog(ctx.inCourse, input.page)),
});
