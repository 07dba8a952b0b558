// npm runs this after an install, before a pack, and in its clone of a git dependency.
import { spawnSync } from 'node:child_process';

const { env } = process;

// Asked for a global install from git, npm links to its clone, deletes that, and reports success.
const wouldDangle =
  env._PACOTE_NO_PREPARE_ &&
  (env.npm_config_global === 'true' || env.npm_config_location === 'global') &&
  env.npm_config_install_links !== 'true';

// It also runs before every `npx specimen` in a checkout, which must not wait for a build.
const isNpx = env.npm_command === 'exec';

if (wouldDangle) {
  console.error('error: to install Specimen globally from git, add --install-links');
  process.exitCode = 1;
} else if (!isNpx) {
  process.exitCode = spawnSync('npm run -s build', { shell: true, stdio: 'inherit' }).status ?? 1;
}
