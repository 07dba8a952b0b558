import { PrismaPg } from '@prisma/adapter-pg';
import type { ClientBase } from 'pg';
import { PrismaClient } from './generated/postgresql/client';
import { postgresConfig, TRANSACTION_OPTIONS } from './location';

/** If a server's machine dies in a transaction, its locks would hold up the other servers. */
const ABANDONED_MS = 3 * TRANSACTION_OPTIONS.timeout;

/** The pool awaits this. PgBouncer would refuse the setting as a parameter of the connection. */
function onConnect(client: ClientBase): unknown {
  return client.query(`SET idle_in_transaction_session_timeout = ${ABANDONED_MS}`);
}

export function connectPostgres(url: string): PrismaClient {
  return new PrismaClient({
    adapter: new PrismaPg({ ...postgresConfig(url), onConnect }),
    transactionOptions: TRANSACTION_OPTIONS,
  });
}
