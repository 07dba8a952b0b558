/** Dumps and loads the tables of the schema `public` with PostgreSQL's own programs. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Client } from 'pg';
import { z } from 'zod';
import { withPostgres } from '../db/direct';
import { APPLICATION_NAME, describeLocation } from '../db/location';
import { appliedToPostgres, MIGRATION_LOCK, upgradePostgres } from '../db/migrate';
import type { Migration } from '../db/migrations';
import { StartupError } from '../startup-error';
import { inUse, type Store } from './store';

/** Those of an extension are not ours to drop. */
const OUR_TABLES = `
  SELECT oid::regclass::text AS name FROM pg_class
  WHERE relkind = 'r' AND relnamespace = to_regnamespace('public')
    AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')`;

/** A running server asks for chores every second, so it always has a connection. */
const SERVERS = `
  SELECT pid FROM pg_stat_activity
  WHERE datname = current_database() AND pid <> pg_backend_pid()
    AND application_name IN ($1, current_setting('application_name'))`;

const tablesSchema = z.array(z.object({ name: z.string() }).transform(({ name }) => name));
const failureSchema = z.object({ code: z.unknown(), stderr: z.string().catch('') });

export class PostgresStore implements Store {
  private readonly name: string;

  constructor(
    private readonly url: string,
    readonly workFolder: string,
  ) {
    this.name = describeLocation({ dialect: 'postgresql', url });
  }

  files(): string[] {
    return [];
  }

  async isEmpty(): Promise<boolean> {
    return (await this.tables()).length === 0;
  }

  private async tables(): Promise<string[]> {
    const { rows } = await withPostgres(this.url, (client) => client.query(OUR_TABLES));
    const tables = tablesSchema.parse(rows);
    if (tables.length === 0 || tables.includes('_migrations')) return tables;
    throw new StartupError(`${this.name} is not a database of Specimen`);
  }

  async dump(file: string): Promise<string[]> {
    const migrations = await withPostgres(this.url, appliedToPostgres);
    const portable = ['--no-owner', '--no-privileges', '--no-tablespaces', '--encoding=UTF8'];
    await this.run('pg_dump', [...portable, '--table=public.*', `--file=${file}`]);
    return migrations;
  }

  async refuseIfInUse(): Promise<void> {
    const { rows } = await withPostgres(this.url, (client) =>
      client.query(SERVERS, [APPLICATION_NAME]),
    );
    if (rows.length > 0) throw inUse(this.name);
  }

  async replaceWith(dump: string, known: Migration[]): Promise<void> {
    await this.refuseIfInUse();
    const tables = await this.tables();
    await this.run('psql', [
      ...['--no-psqlrc', '--quiet', '--single-transaction', '--set=ON_ERROR_STOP=1'],
      // A server that starts meanwhile waits for this.
      `--command=SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`,
      ...(tables.length > 0 ? [`--command=DROP TABLE ${tables.join(', ')} CASCADE`] : []),
      `--file=${dump}`,
    ]);
    await withPostgres(this.url, (client) => upgradePostgres(client, known)).catch(
      (error: unknown) => {
        throw new StartupError('the backup is restored, but could not be upgraded', error);
      },
    );
  }

  private async run(program: string, args: string[]): Promise<void> {
    const env = { ...process.env, ...libpqEnvironment(this.url) };
    await promisify(execFile)(program, ['--no-password', ...args], { env }).catch(
      (error: unknown) => {
        const { code, stderr } = failureSchema.parse(error);
        if (code !== 'ENOENT') throw new StartupError(`${program} failed`, stderr.trim() || error);
        throw new StartupError(
          `${program} is not on the PATH: install PostgreSQL's client programs ` +
            '(on Debian, postgresql-client), no older than the database server',
        );
      },
    );
  }
}

/**
 * Anyone on the machine can read a command line, so the URL goes by the environment. That also
 * leaves out the parameters that `pg` takes and PostgreSQL's programs refuse.
 */
export function libpqEnvironment(url: string): Record<string, string> {
  const { host, port, user, password, database } = new Client(url);
  const parameters = new URL(url).searchParams;
  const variables = {
    PGHOST: host,
    PGPORT: String(port),
    PGUSER: user,
    PGPASSWORD: password,
    PGDATABASE: database,
    PGOPTIONS: parameters.get('options'),
    PGSSLMODE: parameters.get('sslmode')?.replace('no-verify', 'require'),
    PGSSLCERT: parameters.get('sslcert'),
    PGSSLKEY: parameters.get('sslkey'),
    PGSSLROOTCERT: parameters.get('sslrootcert'),
  };
  return Object.fromEntries(
    Object.entries(variables).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
}
