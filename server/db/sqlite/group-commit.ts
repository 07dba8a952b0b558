/**
 * One connection for the whole process, and one sync of the disk for many writes.
 *
 * A *group* is one SQLite transaction. The first write opens it, and it is committed at the end of
 * that turn of the event loop. The busier the server or the slower the disk, the longer a turn and
 * the more a group holds. One of Prisma's transactions is a savepoint in a group, and has the
 * connection to itself until it ends.
 *
 * Nothing resolves before the group in which it ran is on the disk. That goes for reads too, which
 * may have seen the group's writes. If SQLite gives a group up, as when the disk is full, all that
 * wrote in it fails, and a plain read is done again.
 */
import type {
  SqlDriverAdapter,
  SqlQuery,
  SqlResultSet,
  Transaction,
} from '@prisma/driver-adapter-utils';
import pLimit from 'p-limit';
import type { Connection } from './connection';

const READ = /^\s*SELECT\b/i;
const WRITE = /^\s*(INSERT|UPDATE|DELETE)\b/i;
/** Stands for a statement that is neither, which runs once the group has ended. */
const OUTSIDE_GROUPS = '';

class Group {
  succeed!: () => void;
  fail!: (error: unknown) => void;
  readonly committed = new Promise<void>((resolve, reject) => {
    [this.succeed, this.fail] = [resolve, reject];
  });

  constructor() {
    // It may fail with nobody waiting.
    this.committed.catch(() => undefined);
  }
}

export class GroupCommit implements SqlDriverAdapter {
  readonly provider = 'sqlite';
  readonly adapterName = 'specimen';
  private readonly alone = pLimit(1);
  private group: Group | null = null;

  constructor(
    private readonly adapter: SqlDriverAdapter,
    private readonly connection: Connection,
  ) {}

  queryRaw(query: SqlQuery): Promise<SqlResultSet> {
    const run = (): Promise<SqlResultSet> => this.adapter.queryRaw(query);
    const result = this.statement(query.sql, run);
    return READ.test(query.sql) ? result.catch(() => this.statement(OUTSIDE_GROUPS, run)) : result;
  }

  executeRaw(query: SqlQuery): Promise<number> {
    return this.statement(query.sql, () => this.adapter.executeRaw(query));
  }

  executeScript(script: string): Promise<void> {
    return this.statement(OUTSIDE_GROUPS, () => this.adapter.executeScript(script));
  }

  startTransaction(): Promise<Transaction> {
    return new Promise((resolve, reject) => {
      this.alone(async () => {
        const group = await this.open();
        await this.within(group, () => this.command('SAVEPOINT work'));
        await new Promise<void>((release) => resolve(this.transaction(group, release)));
      }).catch(reject);
    });
  }

  dispose(): Promise<void> {
    return this.alone(async () => {
      await this.commit(this.group);
      await this.adapter.dispose();
    });
  }

  private async statement<Result>(sql: string, run: () => Promise<Result>): Promise<Result> {
    let group: Group | null | undefined;
    try {
      return await this.alone(async () => {
        if (WRITE.test(sql)) await this.open();
        // Such as a pragma or a vacuum, which cannot be part of a transaction.
        else if (!READ.test(sql)) await this.commit(this.group);
        group = this.group;
        return group ? this.within(group, run) : run();
      });
    } finally {
      // Even a failure may rest on the group: a duplicate key says that a twin's row is stored.
      await group?.committed;
    }
  }

  private transaction(group: Group, release: () => void): Transaction {
    let isOver = false;
    const inside = <Result>(run: () => Promise<Result>): Promise<Result> =>
      isOver ? Promise.reject(new Error('the transaction is over')) : this.within(group, run);
    const end = async (script: string): Promise<void> => {
      if (isOver) return;
      isOver = true;
      try {
        if (this.group === group) await this.adapter.executeScript(script);
      } catch (error) {
        this.abandon(group, error);
      } finally {
        release();
      }
      await group.committed;
    };
    return {
      provider: this.provider,
      adapterName: this.adapterName,
      options: { usePhantomQuery: true },
      queryRaw: (query) => inside(() => this.adapter.queryRaw(query)),
      executeRaw: (query) => inside(() => this.adapter.executeRaw(query)),
      commit: () => end('RELEASE work'),
      rollback: () => end('ROLLBACK TO work; RELEASE work'),
    };
  }

  /** Takes the write lock at once, so that another process cannot make a transaction fail half-way. */
  private async open(): Promise<Group> {
    if (this.group) return this.group;
    await this.command('BEGIN IMMEDIATE');
    const group = new Group();
    setImmediate(() => void this.alone(() => this.commit(group)));
    return (this.group = group);
  }

  private async within<Result>(group: Group, run: () => Promise<Result>): Promise<Result> {
    // It has failed, and this would be committed on its own.
    if (this.group !== group) await group.committed;
    try {
      return await run();
    } catch (error) {
      if (!this.connection.inTransaction) this.abandon(group, error);
      throw error;
    }
  }

  private async commit(group: Group | null): Promise<void> {
    if (group === null || this.group !== group) return;
    try {
      await this.command('COMMIT');
      this.group = null;
      group.succeed();
    } catch (error) {
      this.abandon(group, error);
    }
  }

  private abandon(group: Group, error: unknown): void {
    group.fail(error);
    if (this.group !== group) return;
    this.group = null;
    if (this.connection.inTransaction) this.connection.executeMultiple('ROLLBACK');
  }

  private command(sql: string): Promise<void> {
    return this.adapter.executeScript(sql);
  }
}
