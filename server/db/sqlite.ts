import { PrismaLibSql } from '@prisma/adapter-libsql';
import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import { PrismaClient } from './generated/sqlite/client';
import { TRANSACTION_OPTIONS } from './location';
import { Connection } from './sqlite/connection';
import { GroupCommit } from './sqlite/group-commit';

type Client = ReturnType<PrismaLibSql['createClient']>;

/** The stock adapter only converts values and errors. The connection and the transactions are ours. */
async function openAdapter(file: string): Promise<SqlDriverAdapter> {
  const connection = new Connection(file);
  const converter = new (class extends PrismaLibSql {
    override createClient = (): Client => connection as unknown as Client;
  })({ url: file });
  return new GroupCommit(await converter.connect(), connection);
}

export function connectSqlite(file: string): PrismaClient {
  return new PrismaClient({
    adapter: { provider: 'sqlite', adapterName: 'specimen', connect: () => openAdapter(file) },
    transactionOptions: TRANSACTION_OPTIONS,
  });
}
