import { z } from 'zod';
import type { Database } from '../db/database';
import { siteRoleSchema } from './site-role';

const sessionSchema = z.object({
  expiresAt: z.date(),
  id: z.string(),
  name: z.string(),
  email: z.string(),
  isAnonymous: z.boolean(),
  role: siteRoleSchema,
});
export type Session = z.infer<typeof sessionSchema>;

/** Every request asks this, and nothing keeps the answer. Prisma would make two queries of it. */
export async function findSession(db: Database, token: string): Promise<Session | null> {
  const [row] = await db.$queryRaw<unknown[]>`
    SELECT s."expiresAt", u.id, u.name, u.email, u."isAnonymous", u.role
    FROM "Session" s JOIN "User" u ON u.id = s."userId"
    WHERE s.token = ${token}`;
  return row ? sessionSchema.parse(row) : null;
}
