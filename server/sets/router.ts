import { z } from 'zod';
import { gradedSchema } from '../attempts/schemas';
import { enterCourse, INSTRUCTORS, roleSchema } from '../courses/access';
import { courseProcedure, setProcedure } from '../courses/procedures';
import { idSchema, requestIdSchema } from '../trpc/inputs';
import { learnerProcedure, router } from '../trpc/procedures';
import {
  allow,
  allowanceSchema,
  extendAfterOutage,
  learnerAllowanceSchema,
  listAllowances,
  outageSchema,
  reprieveSchema,
} from './allowances';
import {
  addItems,
  adjustItem,
  adjustmentSchema,
  orderSchema,
  pointsSchema,
  removeItem,
  reroll,
  viewSample,
} from './items';
import {
  copySet,
  coursesTaught,
  createSet,
  deleteSet,
  publish,
  release,
  reschedule,
  withdraw,
} from './lifecycle';
import { addPasted, paste, previewPasted, viewPaste } from './pasting/pastes';
import { pastedTextSchema, pasteReceiptSchema, pasteSchema } from './pasting/schemas';
import { kindSchema, scheduleSchema, titleSchema, wallClockSchema } from './schedule';
import {
  generationOf,
  generationSchema,
  listedSetSchema,
  listSets,
  setSchema,
  viewSet,
} from './view';

const { instructors, staff } = setProcedure;
const request = z.object({ requestId: requestIdSchema });
const onItem = instructors.input(z.object({ itemId: idSchema }));
const onPaste = instructors.input(z.object({ pasteId: idSchema }));
const onPastedQuestion = onPaste.input(z.object({ number: z.int().positive() }));

export const setsRouter = router({
  list: courseProcedure.members
    .output(z.object({ role: roleSchema, sets: z.array(listedSetSchema) }))
    .query(async ({ ctx: { inCourse } }) => ({
      role: inCourse.role,
      sets: await listSets(inCourse),
    })),

  copyTargets: learnerProcedure
    .output(z.array(z.object({ id: z.string(), title: z.string() })))
    .query(({ ctx }) => coursesTaught(ctx.learner)),

  create: courseProcedure.instructors
    .input(request.extend({ title: titleSchema, kind: kindSchema }))
    .output(z.string())
    .mutation(({ ctx, input }) =>
      createSet(ctx.inCourse, input.requestId, input.title, input.kind),
    ),

  copy: instructors
    .input(request.extend({ courseId: idSchema }))
    .output(z.string())
    .mutation(async ({ ctx: { inSet }, input }) =>
      copySet(inSet, await enterCourse(inSet, input.courseId, INSTRUCTORS), input.requestId),
    ),

  get: staff.output(setSchema).query(({ ctx }) => viewSet(ctx.inSet)),

  generation: staff.output(generationSchema).query(({ ctx }) => generationOf(ctx.inSet)),

  addItems: instructors
    .input(request.extend(orderSchema.shape))
    .output(z.void())
    .mutation(({ ctx, input }) => addItems(ctx.inSet, input.requestId, input)),

  paste: instructors
    .input(request.extend(pastedTextSchema.shape))
    .output(pasteReceiptSchema)
    .mutation(({ ctx, input: { requestId, text, language } }) =>
      paste(ctx.inSet, requestId, { text, language }),
    ),

  pasted: onPaste
    .output(pasteSchema)
    .query(({ ctx, input }) => viewPaste(ctx.inSet, input.pasteId)),

  previewPasted: onPastedQuestion
    .output(gradedSchema)
    .query(({ ctx, input }) => previewPasted(ctx.inSet, input)),

  addPasted: onPastedQuestion
    .input(request.extend({ points: pointsSchema }))
    .output(z.void())
    .mutation(({ ctx, input }) => addPasted(ctx.inSet, input.requestId, input, input.points)),

  sample: onItem
    .output(gradedSchema)
    .query(({ ctx, input }) => viewSample(ctx.inSet, input.itemId)),

  reroll: onItem.output(z.void()).mutation(({ ctx, input }) => reroll(ctx.inSet, input.itemId)),

  adjustItem: onItem
    .input(adjustmentSchema)
    .output(z.void())
    .mutation(({ ctx, input }) => adjustItem(ctx.inSet, input.itemId, input)),

  removeItem: onItem
    .output(z.void())
    .mutation(({ ctx, input }) => removeItem(ctx.inSet, input.itemId)),

  reschedule: instructors
    .input(z.object({ schedule: scheduleSchema }))
    .output(z.void())
    .mutation(({ ctx, input }) => reschedule(ctx.inSet, input.schedule)),

  publish: instructors.output(z.void()).mutation(({ ctx }) => publish(ctx.inSet)),

  withdraw: instructors.output(z.void()).mutation(({ ctx }) => withdraw(ctx.inSet)),

  delete: instructors.output(z.void()).mutation(({ ctx }) => deleteSet(ctx.inSet)),

  release: instructors
    .input(z.object({ when: wallClockSchema.nullable() }))
    .output(z.void())
    .mutation(({ ctx, input }) => release(ctx.inSet, input.when)),

  allowances: staff
    .output(z.array(learnerAllowanceSchema))
    .query(({ ctx }) => listAllowances(ctx.inSet)),

  allow: staff
    .input(allowanceSchema)
    .output(z.object({ isClosed: z.boolean() }))
    .mutation(async ({ ctx, input }) => ({ isClosed: await allow(ctx.inSet, input) })),

  extendAfterOutage: instructors
    .input(outageSchema)
    .output(reprieveSchema)
    .mutation(({ ctx, input }) => extendAfterOutage(ctx.inSet, input)),
});
