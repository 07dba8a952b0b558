import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from './generated/postgresql/client';
import { CONNECT_TIMEOUT_MS, TRANSACTION_OPTIONS } from './location';

export function connectPostgres(url: string): PrismaClient {
  return new PrismaClient({
    adapter: new PrismaPg({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS }),
    transactionOptions: TRANSACTION_OPTIONS,
  });
}
