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
  // Without scripts, because the caller builds just what it needs.
  const command = 'npm install --no-save --ignore-scripts --include=dev --loglevel=error';
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}
