/**
 * As much of libsql's client as Prisma's adapter calls. The stock one prepares each statement anew
 * and gives each cell two property descriptors, which together cost several times the query.
 */
import Sqlite from 'libsql';
import { CONNECT_TIMEOUT_MS } from '../location';

const KEPT_STATEMENTS = 500;
/** A longer statement holds a list of values, and is unlikely to come again. */
const KEPT_CHARACTERS = 4000;

interface Columns {
  readonly columns: readonly string[];
  readonly columnTypes: readonly string[];
}

interface Prepared extends Columns {
  readonly statement: Sqlite.Statement;
}

interface Result extends Columns {
  readonly rows: readonly unknown[];
  readonly rowsAffected: number;
}

export class Connection {
  private readonly db: Sqlite.Database;
  /** The least recently used comes first. */
  private readonly kept = new Map<string, Prepared>();

  constructor(file: string) {
    this.db = new Sqlite(file, { timeout: CONNECT_TIMEOUT_MS });
    this.db.exec('PRAGMA synchronous = FULL');
  }

  get inTransaction(): boolean {
    return this.db.inTransaction;
  }

  execute({ sql, args }: { sql: string; args: readonly unknown[] }): Result {
    const prepared = this.kept.get(sql) ?? this.prepare(sql);
    this.kept.delete(sql);
    const { statement, columns, columnTypes } = prepared;
    const values = args.map((value) => (typeof value === 'boolean' ? Number(value) : value));
    const result =
      columns.length > 0
        ? { columns, columnTypes, rows: statement.all(values), rowsAffected: 0 }
        : { columns, columnTypes, rows: [], rowsAffected: statement.run(values).changes };
    this.keep(sql, prepared);
    return result;
  }

  executeMultiple(script: string): void {
    this.db.exec(script);
  }

  close(): void {
    this.kept.clear();
    this.db.close();
  }

  private prepare(sql: string): Prepared {
    const statement = this.db.prepare(sql);
    const declared = statement.columns();
    if (declared.length > 0) statement.raw(true);
    return {
      statement,
      columns: declared.map(({ name }) => name),
      columnTypes: declared.map(({ type }) => type ?? ''),
    };
  }

  private keep(sql: string, prepared: Prepared): void {
    if (sql.length <= KEPT_CHARACTERS) this.kept.set(sql, prepared);
    if (this.kept.size <= KEPT_STATEMENTS) return;
    const [oldest = ''] = this.kept.keys();
    this.kept.delete(oldest);
  }
}
