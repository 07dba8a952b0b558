import type { Prisma, PrismaClient } from './generated/postgresql/client';

export type {
  Attempt as AttemptRow,
  Card as CardRow,
  Course as CourseRow,
  Item as ItemRow,
  Member as MemberRow,
  Note as NoteRow,
  Paper as PaperRow,
  ProblemSet as SetRow,
  Response as ResponseRow,
  Prisma,
  ReviewLog as LogRow,
  StudyProfile as ProfileRow,
} from './generated/postgresql/client';
export type Database = PrismaClient;
/** The database, or a transaction on it. */
export type Queries = Prisma.TransactionClient;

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
