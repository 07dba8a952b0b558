import type { PrismaClient } from './generated/postgresql/client';

export type { Attempt as AttemptRow, Prisma } from './generated/postgresql/client';
export type Database = PrismaClient;

const UNIQUE_VIOLATION = 'P2002';

/** For an insert that a concurrent twin of this request may have made already. */
export async function insertOnce(insert: Promise<unknown>): Promise<void> {
  try {
    await insert;
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === UNIQUE_VIOLATION)) {
      throw error;
    }
  }
}
