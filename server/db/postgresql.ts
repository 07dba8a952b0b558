import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from './generated/postgresql/client';
import { postgresConfig, TRANSACTION_OPTIONS } from './location';

/** If a server's machine dies in a transaction, its locks would hold up the other servers. */
const ABANDONED_MS = 3 * TRANSACTION_OPTIONS.timeout;

export function connectPostgres(url: string): PrismaClient {
  return new PrismaClient({
    adapter: new PrismaPg({
      ...postgresConfig(url),
      // Not as a parameter of the connection, which PgBouncer would refuse.
      onConnect: (client) =>
        client.query(`SET idle_in_transaction_session_timeout = ${ABANDONED_MS}`),
    }),
    transactionOptions: TRANSACTION_OPTIONS,
  });
}
