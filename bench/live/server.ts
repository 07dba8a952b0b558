/** The built product as a process of its own on loopback, started as an operator starts it. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSecret } from '../../server/data-folder';
import { connect } from '../../server/db/connect';
import type { Database } from '../../server/db/database';
import { PACKAGE_ROOT } from '../../server/installation';
import { readSettings, type Settings } from '../../server/settings';

export const COMMAND = join(PACKAGE_ROOT, 'bin', 'specimen.js');

export interface LiveOptions {
  /** By default a new temporary folder. */
  readonly data?: string;
  /** Such as `DATABASE_URL`. Servers that share a database need the same `SPECIMEN_SECRET`. */
  readonly env?: Readonly<Record<string, string>>;
  /** What runs in place of `node bin/specimen.js`. It is given `serve` and the options of that. */
  readonly command?: readonly [string, ...string[]];
}

export class LiveServer {
  readonly data: string;
  readonly env: NodeJS.ProcessEnv;
  readonly settings: Settings;
  /** Of the latest start. */
  origin = '';
  /** All that it has written to stdout and to stderr, over all its starts. */
  output = '';
  errors = '';
  private child: ChildProcess | null = null;
  private isReady = false;

  constructor(private readonly options: LiveOptions = {}) {
    this.data = options.data ?? mkdtempSync(join(tmpdir(), 'specimen-live-'));
    // The developer's own settings must not lead to a real database.
    const { PATH, TMPDIR } = process.env;
    this.env = { NODE_ENV: 'production', PATH, TMPDIR, ...options.env };
    this.settings = readSettings(this.data, this.env);
  }

  get pid(): number {
    if (this.child?.pid === undefined) throw new Error('the server is not running');
    return this.child.pid;
  }

  /** From when it says that it is ready until it has exited. */
  get isRunning(): boolean {
    return this.isReady;
  }

  get secret(): string {
    return this.settings.secret ?? loadSecret(this.data);
  }

  /** Resolves once it is ready. It may be started again after it has stopped. */
  async start(port = 0): Promise<this> {
    if (this.child) throw new Error('the server has been started already');
    const [program, ...args] = this.options.command ?? [process.execPath, COMMAND];
    const serve = ['serve', '--host', '127.0.0.1', '--port', String(port), '--data', this.data];
    const child = spawn(program, [...args, ...serve], { env: this.env });
    this.child = child;
    const endWithUs = (): void => void child.kill('SIGKILL');
    process.once('exit', endWithUs);
    child.once('exit', () => {
      process.off('exit', endWithUs);
      this.child = null;
      this.isReady = false;
    });

    const earlier = this.output.length;
    child.stdout.setEncoding('utf8').on('data', (text: string) => (this.output += text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => (this.errors += text));
    this.origin = await new Promise<string>((resolve, reject) => {
      const look = (): void => {
        const [, origin] = /running at (http:[\d./:]+)\D/.exec(this.output.slice(earlier)) ?? [];
        if (!origin) return;
        child.stdout.off('data', look);
        resolve(origin);
      };
      child.stdout.on('data', look);
      child.once('error', reject);
      child.once('close', () => reject(new Error(`the server stopped: ${this.errors}`)));
    });
    this.isReady = this.child === child;
    return this;
  }

  /** Resolves to the exit status, which is `null` if the signal ended it or it was not running. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    const { child } = this;
    if (!child?.kill(signal)) return null;
    await once(child, 'exit');
    return child.exitCode;
  }

  async kill(): Promise<void> {
    await this.stop('SIGKILL');
  }

  /** Kills it, and deletes the data folder unless that was given. */
  async remove(): Promise<void> {
    await this.kill();
    if (this.options.data === undefined) rmSync(this.data, { recursive: true, force: true });
  }

  /** A connection of our own to its database, which exists from the first start on. */
  async withDatabase<Result>(use: (db: Database) => Promise<Result>): Promise<Result> {
    const db = await connect(this.settings.database);
    try {
      return await use(db);
    } finally {
      await db.$disconnect();
    }
  }
}

/** The server lasts as long as `use` does. */
export async function withServer<Result>(
  options: LiveOptions,
  use: (server: LiveServer) => Promise<Result>,
): Promise<Result> {
  const server = new LiveServer(options);
  try {
    return await use(await server.start());
  } finally {
    await server.remove();
  }
}
