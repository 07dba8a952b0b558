import { TRPCError } from '@trpc/server';
import { hashPassword } from 'better-auth/crypto';
import type { Database } from '../db/database';
import type { Services } from '../services';
import { deadLink, findLink, issueLink, spendLink } from './links';
import { ADMINISTRATORS } from './roles';

/** Resolves to the link's path. The account's earlier ones stop working; its password does not. */
export function offerReset(database: Database, now: Date, address: string): Promise<string> {
  return database.$transaction(async (db) => {
    const email = address.toLowerCase();
    const user = await db.user.findUnique({ where: { email, isAnonymous: false } });
    if (!user) {
      throw new TRPCError({ code: 'NOT_FOUND', message: `No account has the address ${email}.` });
    }
    const link = { purpose: 'reset', userId: user.id } as const;
    await db.link.deleteMany({ where: link });
    return issueLink(db, now, { ...link, label: email });
  });
}

/** For an operator whose administrators cannot sign in. */
export async function offerAdministratorResets(
  db: Database,
  now: Date,
): Promise<{ email: string; path: string }[]> {
  const administrators = await db.user.findMany({ where: ADMINISTRATORS });
  return Promise.all(
    administrators.map(async ({ email }) => ({ email, path: await offerReset(db, now, email) })),
  );
}

/** Signs the account out everywhere. */
export async function resetPassword(
  { db: database, now }: Services,
  token: string,
  password: string,
): Promise<void> {
  // Hashing is slow on purpose, so it is done only for a good link, and outside the transaction.
  const userId = (await findLink(database, now(), 'reset', token))?.userId;
  if (!userId) throw deadLink();
  const hash = await hashPassword(password);
  await database.$transaction(async (db) => {
    await spendLink(db, now(), 'reset', token);
    await db.account.updateMany({
      where: { userId, providerId: 'credential' },
      data: { password: hash },
    });
    await db.session.deleteMany({ where: { userId } });
  });
}
