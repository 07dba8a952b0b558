/** The package, installed by npm in an empty folder outside the checkout. */
import { execFile } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LiveServer } from '@/bench/live/server';
import { PACKAGE_ROOT } from '@/server/installation';

const run = promisify(execFile);

/** Root hands over to `nobody`, who can read what root installed and cannot change it. */
const AS_USER =
  process.getuid?.() === 0 ? ['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups'] : [];

export class Installation {
  readonly folder = mkdtempSync(join(tmpdir(), 'specimen-install-'));
  readonly root = join(this.folder, 'node_modules', 'specimen');

  /** `npx specimen serve`, which is left to choose its own data folder. */
  readonly server = new LiveServer({
    command: [...AS_USER, 'sh', '-c', 'cd "$HOME" && exec npx specimen serve --port 0'],
    data: join(this.folder, 'data'),
    env: {
      HOME: this.folder,
      // Or npx would look in the registry for a command that it does not find.
      npm_config_offline: 'true',
      // Unlike dash, bash steps out of the way, so that npx ends only after the server has.
      npm_config_script_shell: 'bash',
    },
  });

  /** Packs the last build, and builds nothing. */
  async pack() {
    const args = ['pack', '--ignore-scripts', '--silent', '--pack-destination', this.folder];
    const { stdout } = await run('npm', args, { cwd: PACKAGE_ROOT });
    return join(this.folder, stdout.trim());
  }

  async install(source: string) {
    chmodSync(this.folder, 0o1777);
    const args = ['install', source, '--prefix', '.', '--prefer-offline', '--no-audit'];
    await run('npm', args, { cwd: this.folder });
  }

  /** Resolves to stdout, and rejects unless the status is 0. */
  async specimen(...args: string[]) {
    const [program, ...rest] = [...AS_USER, 'node_modules/.bin/specimen', ...args];
    return (await run(program, rest, { cwd: this.folder, env: this.server.env })).stdout;
  }

  async remove() {
    await this.server.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
