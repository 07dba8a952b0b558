import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PrismaClient } from './generated/sqlite/client';
import { CONNECT_TIMEOUT_MS, TRANSACTION_OPTIONS } from './location';

type Client = ReturnType<PrismaLibSql['createClient']>;
type Transaction = Awaited<ReturnType<Client['transaction']>>;

/**
 * The stock client opens a connection for each transaction and never closes it, and begins without
 * the write lock, so that a second process can make it fail half-way. This one takes the lock first
 * and stays on one connection. That is safe only because the adapter holds its mutex for the whole
 * of a transaction, which the tests check.
 */
class SingleConnectionLibSql extends PrismaLibSql {
  override createClient(config: Parameters<PrismaLibSql['createClient']>[0]): Client {
    const client = super.createClient(config);
    client.transaction = (): Promise<Transaction> => beginImmediate(client);
    return client;
  }
}

async function beginImmediate(client: Client): Promise<Transaction> {
  await client.execute('BEGIN IMMEDIATE');
  const used: Pick<Transaction, 'execute' | 'commit' | 'rollback'> = {
    execute: client.execute.bind(client),
    async commit(): Promise<void> {
      try {
        await client.execute('COMMIT');
      } catch (error) {
        // Some failures leave the transaction open. After the others there is nothing to undo.
        await client.execute('ROLLBACK').catch(() => undefined);
        throw error;
      }
    },
    async rollback(): Promise<void> {
      await client.execute('ROLLBACK');
    },
  };
  return used as Transaction;
}

export function connectSqlite(file: string): PrismaClient {
  const url = pathToFileURL(file).href;
  return new PrismaClient({
    adapter: new SingleConnectionLibSql({ url, timeout: CONNECT_TIMEOUT_MS }),
    transactionOptions: TRANSACTION_OPTIONS,
  });
}
