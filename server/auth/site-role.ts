import { z } from 'zod';

/** better-auth is not told of this column, so none of its endpoints can write it. */
export const siteRoleSchema = z.enum(['learner', 'instructor', 'administrator']);
export type SiteRole = z.infer<typeof siteRoleSchema>;
