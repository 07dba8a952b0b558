/** Secret addresses that work once. Only a hash of each is stored, and looking at one uses nothing up. */
import { createHash, randomBytes } from 'node:crypto';
import { TRPCError } from '@trpc/server';
import { z } from 'zod';
import type { Prisma, Queries } from '../db/database';
import { DAY_MS } from '../study/day';

export const purposeSchema = z.enum(['setup', 'instructor', 'reset']);
export type Purpose = z.infer<typeof purposeSchema>;

export type LinkRow = Prisma.LinkModel;

/** Anything may be tried. What was never issued is simply not found. */
export const tokenSchema = z.string();

const TERMS: Record<Purpose, { page: string; days: number }> = {
  setup: { page: 'setup', days: 7 },
  instructor: { page: 'teach', days: 14 },
  reset: { page: 'reset', days: 1 },
};

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Resolves to the link's path, which cannot be learnt again. */
export async function issueLink(
  db: Queries,
  now: Date,
  link: { purpose: Purpose; label: string; userId?: string },
): Promise<string> {
  const { page, days } = TERMS[link.purpose];
  const token = randomBytes(24).toString('hex');
  const expiresAt = new Date(now.getTime() + days * DAY_MS);
  await db.link.create({ data: { ...link, tokenHash: hashOf(token), createdAt: now, expiresAt } });
  return `/${page}/${token}`;
}

export function usableAt(now: Date): Prisma.LinkWhereInput {
  return { usedAt: null, expiresAt: { gt: now } };
}

export function findLink(
  db: Queries,
  now: Date,
  purpose: Purpose,
  token: string,
): Promise<LinkRow | null> {
  return db.link.findFirst({ where: { tokenHash: hashOf(token), purpose, ...usableAt(now) } });
}

export function deadLink(): TRPCError {
  const message = 'This link has been used, has expired or was withdrawn. Ask for a new one.';
  return new TRPCError({ code: 'NOT_FOUND', message });
}

/** Within a transaction. Of any number of callers, one succeeds. */
export async function spendLink(
  db: Queries,
  now: Date,
  purpose: Purpose,
  token: string,
): Promise<LinkRow> {
  const link = await findLink(db, now, purpose, token);
  if (!link) throw deadLink();
  // Servers that start together may each print a set-up link. The first to be used ends them all.
  const which = purpose === 'setup' ? { purpose } : { tokenHash: link.tokenHash };
  const { count } = await db.link.updateMany({
    where: { ...which, usedAt: null },
    data: { usedAt: now },
  });
  if (count === 0) throw deadLink();
  return link;
}
