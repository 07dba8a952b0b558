import { z } from 'zod';
import { MAX_EMAIL_LENGTH, MAX_NAME_LENGTH, PASSWORD_LENGTH } from '../auth/credentials';
import { accountProcedure, administratorProcedure } from '../auth/procedures';
import { siteRoleSchema } from '../auth/site-role';
import { idSchema, lineOfText } from '../trpc/inputs';
import { publicProcedure, router } from '../trpc/procedures';
import { findLink, issueLink, purposeSchema, tokenSchema, usableAt } from './links';
import { offerReset, resetPassword } from './passwords';
import { acceptAppointment, setSiteRole } from './roles';

const { min, max } = PASSWORD_LENGTH;
const PASSWORD_RULE = `A password has from ${min} to ${max} characters.`;

const overviewSchema = z.object({
  staff: z.array(
    z.object({ id: z.string(), name: z.string(), email: z.string(), role: siteRoleSchema }),
  ),
  /** Those that can still be used. */
  links: z.array(
    z.object({ id: z.string(), purpose: purposeSchema, label: z.string(), expiresAt: z.string() }),
  ),
});
export type Overview = z.infer<typeof overviewSchema>;

export const adminRouter = router({
  overview: administratorProcedure.output(overviewSchema).query(async ({ ctx: { learner } }) => {
    const { db, now } = learner;
    const staff = await db.user.findMany({
      where: { role: { not: 'learner' } },
      orderBy: [{ role: 'asc' }, { email: 'asc' }],
    });
    const links = await db.link.findMany({
      where: usableAt(now()),
      orderBy: { createdAt: 'desc' },
    });
    return overviewSchema.parse({
      staff,
      links: links.map(({ tokenHash: id, purpose, label, expiresAt }) => ({
        ...{ id, purpose, label },
        expiresAt: expiresAt.toISOString(),
      })),
    });
  }),

  inviteInstructor: administratorProcedure
    .input(z.object({ label: lineOfText('A name', MAX_NAME_LENGTH) }))
    .output(z.string())
    .mutation(async ({ ctx: { learner, viewer }, input: { label } }) => {
      const path = await issueLink(learner.db, learner.now(), { purpose: 'instructor', label });
      return viewer.origin + path;
    }),

  offerReset: administratorProcedure
    .input(z.object({ email: lineOfText('An email address', MAX_EMAIL_LENGTH) }))
    .output(z.string())
    .mutation(
      async ({ ctx: { learner, viewer }, input }) =>
        viewer.origin + (await offerReset(learner.db, learner.now(), input.email)),
    ),

  revokeLink: administratorProcedure
    .input(z.object({ id: idSchema }))
    .output(z.void())
    .mutation(async ({ ctx, input }) => {
      await ctx.learner.db.link.deleteMany({ where: { tokenHash: input.id } });
    }),

  setRole: administratorProcedure
    .input(z.object({ userId: idSchema, role: siteRoleSchema }))
    .output(z.void())
    .mutation(({ ctx, input }) => setSiteRole(ctx.learner, input.userId, input.role)),

  /** `null` if it cannot be used. */
  openLink: publicProcedure
    .input(z.object({ purpose: purposeSchema, token: tokenSchema }))
    .output(z.object({ label: z.string() }).nullable())
    .query(({ ctx: { services }, input }) =>
      findLink(services.db, services.now(), input.purpose, input.token),
    ),

  acceptLink: accountProcedure
    .input(z.object({ purpose: purposeSchema.exclude(['reset']), token: tokenSchema }))
    .output(z.void())
    .mutation(({ ctx, input }) => acceptAppointment(ctx.learner, input.purpose, input.token)),

  resetPassword: publicProcedure
    .input(
      z.object({
        token: tokenSchema,
        password: z.string().min(min, PASSWORD_RULE).max(max, PASSWORD_RULE),
      }),
    )
    .output(z.void())
    .mutation(({ ctx, input }) => resetPassword(ctx.services, input.token, input.password)),
});
