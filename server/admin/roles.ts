/** An account's role on the whole site. What it may do in a course is up to that course. */
import { TRPCError } from '@trpc/server';
import type { SiteRole } from '../auth/site-role';
import type { Queries } from '../db/database';
import type { Learner } from '../learner';
import { issueLink, spendLink } from './links';

export const ADMINISTRATORS = { role: 'administrator' } as const;

/**
 * While there is no administrator, resolves to the path that makes one. Earlier ones go on working,
 * since another server may have printed one a moment ago.
 */
export async function offerSetup(db: Queries, now: Date): Promise<string | null> {
  if ((await db.user.count({ where: ADMINISTRATORS })) > 0) return null;
  return issueLink(db, now, { purpose: 'setup', label: '' });
}

export function acceptAppointment(
  { db: database, userId, now }: Learner,
  purpose: 'setup' | 'instructor',
  token: string,
): Promise<void> {
  return database.$transaction(async (db) => {
    await spendLink(db, now(), purpose, token);
    const isSetup = purpose === 'setup';
    const { count } = await db.user.updateMany({
      where: { id: userId, role: isSetup ? undefined : 'learner' },
      data: isSetup ? ADMINISTRATORS : { role: 'instructor' },
    });
    if (count === 0) {
      const message = 'You can create courses already, so the link is still good for someone else.';
      throw new TRPCError({ code: 'CONFLICT', message });
    }
  });
}

/** Within a transaction. Two administrators cannot then each leave it to the other. */
export async function lockAdministrators(db: Queries): Promise<void> {
  await db.user.updateMany({ where: ADMINISTRATORS, data: ADMINISTRATORS });
}

export function setSiteRole({ db: database }: Learner, id: string, role: SiteRole): Promise<void> {
  return database.$transaction(async (db) => {
    await lockAdministrators(db);
    const { count } = await db.user.updateMany({
      where: { id, isAnonymous: false },
      data: { role },
    });
    if (count === 0) {
      throw new TRPCError({ code: 'NOT_FOUND', message: 'There is no such account.' });
    }
    if ((await db.user.count({ where: ADMINISTRATORS })) === 0) {
      const message = 'The last administrator stays. Make someone else one first.';
      throw new TRPCError({ code: 'CONFLICT', message });
    }
  });
}
