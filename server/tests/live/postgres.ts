/** A PostgreSQL cluster of a test's own, which the test may stop and start again. */
import { execFile, execFileSync } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from 'pg';
import which from 'which';
import { afterwards, scratchFolder } from '../support/scratch';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs, which Debian keeps off the `PATH`. */
export function postgresPrograms() {
  const onPath = which.sync('initdb', { nothrow: true });
  if (onPath) return dirname(onPath);
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const found = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_VERSIONS, version, 'bin'))
    .find((folder) => existsSync(join(folder, 'initdb')));
  if (!found) throw new Error('This test needs PostgreSQL: install it, or put initdb on the PATH.');
  return found;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** One below those that the system hands out, so that it stays free while its server is down. */
export async function sparePort(): Promise<number> {
  const port = randomInt(10_000, 32_000);
  const probe = createServer().listen(port, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch {
    return sparePort();
  }
  await once(probe.close(), 'close');
  return port;
}

export async function queryPostgres(url: string, sql: string, values: unknown[] = []) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(sql, values).finally(() => client.end())).rows;
}

/** `fast` tells the clients and writes a checkpoint. `immediate` is a crash. */
type StopMode = 'fast' | 'immediate';

/** It is stopped and deleted after the test file. */
export async function startCluster() {
  const [programs, user, folder] = [postgresPrograms(), owner(), scratchFolder()];
  const port = await sparePort();
  const url = `postgresql://postgres@127.0.0.1:${port}/postgres`;
  const log = join(folder, 'log');
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(programs, program), ['--pgdata', folder, ...args], {
      cwd: '/',
      ...user,
    });

  async function start() {
    // Only processes die in these tests, and the system keeps what those have written.
    const options = `-h 127.0.0.1 -p ${port} -k ${folder} -c fsync=off -c shared_buffers=16MB`;
    await run('pg_ctl', 'start', '--wait', '--log', log, '--options', options).catch(() => {
      throw new Error(`PostgreSQL did not start:\n${readFileSync(log, 'utf8')}`);
    });
  }

  async function stop(mode: StopMode = 'fast') {
    if (existsSync(join(folder, 'postmaster.pid'))) await run('pg_ctl', 'stop', '--mode', mode);
  }

  if (user) chownSync(folder, user.uid, user.gid);
  await run('initdb', '--username=postgres', '--auth=trust', '-E', 'UTF8', '--no-locale', '-N');
  afterwards(() => stop('immediate'));
  await start();

  return {
    /** Of the superuser and the database `postgres`. */
    url,
    folder,
    start,
    stop,
    async restart(mode?: StopMode) {
      await stop(mode);
      await start();
    },
    /** Returns the URL of a new, empty database. */
    async createDatabase() {
      const name = `specimen_${randomUUID().replaceAll('-', '')}`;
      await queryPostgres(url, `CREATE DATABASE ${name}`);
      return Object.assign(new URL(url), { pathname: name }).href;
    },
  };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
