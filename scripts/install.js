// Installs the dependencies unless they are there. Plain JavaScript, since nothing else runs yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const isUpToDate = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) =>
    path === '' || optional || installed[path]?.version === version,
);

if (!isUpToDate) {
  console.error('Installing the dependencies…');
  const command = [
    'npm install --no-save --loglevel=error',
    // The caller builds just what it needs.
    '--ignore-scripts',
    // An npm that runs this hands down its own options, such as those of `npm pack --dry-run`.
    '--include=dev --include=optional --no-dry-run --no-global --location=project',
  ].join(' ');
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}
