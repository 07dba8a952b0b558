import { z } from 'zod';
import { tokenSchema } from '../admin/links';
import { accountProcedure, teacherProcedure } from '../auth/procedures';
import { idSchema, requestIdSchema } from '../trpc/inputs';
import { learnerProcedure, publicProcedure, router } from '../trpc/procedures';
import { roleSchema } from './access';
import { MAX_PEOPLE } from './change';
import { codeSchema, joinByCode, setCode } from './code';
import { courseSchema, createCourse, detailsSchema, editCourse, listCourses } from './courses';
import { identitySchema } from './identity';
import { acceptInvitation, invitationSchema, openInvitation } from './invitations';
import { mailMergeCsv } from './mail-merge';
import {
  addPerson,
  editPerson,
  linkToRoster,
  listPeople,
  peopleSchema,
  reissueInvitation,
  removePeople,
  restorePerson,
} from './people';
import { courseProcedure } from './procedures';

const { instructors, staff, members } = courseProcedure;
const onMember = instructors.input(z.object({ memberId: idSchema }));
const personInput = z.object({ identity: identitySchema, role: roleSchema });

export const coursesRouter = router({
  list: learnerProcedure.output(z.array(courseSchema)).query(({ ctx }) => listCourses(ctx.learner)),

  get: members
    .output(courseSchema)
    .query(({ ctx: { inCourse } }) => ({ ...inCourse.course, role: inCourse.role })),

  create: teacherProcedure
    .input(detailsSchema.extend({ requestId: requestIdSchema }))
    .output(z.string())
    .mutation(({ ctx, input }) => createCourse(ctx.learner, ctx.viewer, input.requestId, input)),

  edit: instructors
    .input(detailsSchema)
    .output(z.void())
    .mutation(({ ctx, input }) => editCourse(ctx.inCourse, input)),

  setCode: instructors
    .input(z.object({ isOpen: z.boolean() }))
    .output(z.void())
    .mutation(({ ctx, input }) => setCode(ctx.inCourse, input.isOpen)),

  join: accountProcedure
    .input(z.object({ code: codeSchema }))
    .output(z.string())
    .mutation(({ ctx, input }) => joinByCode(ctx.learner, ctx.viewer, input.code)),

  /** `null` if it cannot be used. */
  openInvitation: publicProcedure
    .input(z.object({ token: tokenSchema }))
    .output(invitationSchema.nullable())
    .query(({ ctx: { services, viewer }, input }) =>
      openInvitation(services.db, services.auth, input.token, viewer?.id ?? null),
    ),

  acceptInvitation: accountProcedure
    .input(z.object({ token: tokenSchema }))
    .output(z.string())
    .mutation(({ ctx, input }) => acceptInvitation(ctx.learner, ctx.services.auth, input.token)),

  people: staff
    .output(peopleSchema)
    .query(({ ctx }) => listPeople(ctx.inCourse, ctx.services.auth, ctx.viewer?.origin ?? '')),

  mailMerge: instructors.output(z.string()).query(async ({ ctx }) => {
    const { people } = await listPeople(ctx.inCourse, ctx.services.auth, ctx.viewer?.origin ?? '');
    return mailMergeCsv(people);
  }),

  addPerson: instructors
    .input(personInput.extend({ requestId: requestIdSchema }))
    .output(z.string())
    .mutation(({ ctx, input }) =>
      addPerson(ctx.inCourse, input.requestId, input.identity, input.role),
    ),

  editPerson: onMember
    .input(personInput)
    .output(z.void())
    .mutation(({ ctx, input }) =>
      editPerson(ctx.inCourse, input.memberId, input.identity, input.role),
    ),

  removePeople: instructors
    .input(z.object({ memberIds: z.array(idSchema).max(MAX_PEOPLE) }))
    .output(z.void())
    .mutation(({ ctx, input }) => removePeople(ctx.inCourse, input.memberIds)),

  restorePerson: onMember
    .output(z.void())
    .mutation(({ ctx, input }) => restorePerson(ctx.inCourse, input.memberId)),

  reissueInvitation: onMember
    .output(z.void())
    .mutation(({ ctx, input }) => reissueInvitation(ctx.inCourse, input.memberId)),

  linkToRoster: onMember
    .input(z.object({ listedId: idSchema }))
    .output(z.void())
    .mutation(({ ctx, input }) => linkToRoster(ctx.inCourse, input.memberId, input.listedId)),
});
