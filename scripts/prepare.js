// npm runs this after an install, and also before every `npx specimen`, which must not wait for it.
import { spawnSync } from 'node:child_process';

if (process.env.npm_command !== 'exec') {
  process.exitCode = spawnSync('npm run -s build', { shell: true, stdio: 'inherit' }).status ?? 1;
}
