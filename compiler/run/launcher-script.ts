/**
 * The launcher: a small process that writes each executable to a file, runs it, and reports back.
 * Forking a large server takes many times longer than the run, and a fork on one thread while
 * another has an executable open for writing makes that one fail with ETXTBSY. The launcher is
 * small and has one thread.
 *
 * It is kept as text and given to `node -e`, since a bundle has no file of its own to point to.
 * It decides nothing: `protocol.ts` describes what it is told and what it reports.
 */
export const LAUNCHER_SCRIPT = String.raw`
const { spawn } = require('node:child_process');
const { randomUUID } = require('node:crypto');
const { rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

/** The file exists only during this call: spawn returns once the kernel has loaded it. */
function start(folder, bytes) {
  const path = join(folder, 'specimen-' + randomUUID());
  try {
    writeFileSync(path, bytes, { flag: 'wx', mode: 0o700 });
    return spawn(path, [], { env: {}, cwd: '/', stdio: ['ignore', 'pipe', 'pipe'] });
  } finally {
    rmSync(path, { force: true });
  }
}

function run({ folder, bytes, wallMs, graceMs, outputCap }) {
  return new Promise((resolve, reject) => {
    const child = start(folder, bytes).on('error', reject);
    if (child.pid === undefined) return;
    let stoppedFor = null;
    const stop = (reason, signal) => {
      stoppedFor ??= reason;
      child.kill(signal);
    };
    const timers = [
      setTimeout(stop, wallMs, 'time-limit', 'SIGXCPU'),
      setTimeout(stop, wallMs + graceMs, 'time-limit', 'SIGKILL'),
    ];
    let room = outputCap;
    const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
      const chunks = [];
      stream.on('data', (chunk) => {
        if (room > 0) chunks.push(chunk.subarray(0, room));
        room -= chunk.length;
        if (room < 0) stop('output-limit', 'SIGKILL');
      });
      return chunks;
    });
    child.on('close', (status, signal) => {
      timers.forEach(clearTimeout);
      const output = { stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) };
      resolve({ kind: 'exited', status, signal, stoppedFor, ...output });
    });
  });
}

process.title = 'specimen-launcher';
process.on('message', async (request) => {
  const report = await run(request).catch((error) => ({ kind: 'unstarted', why: error.message }));
  process.send({ id: request.id, report }, () => {});
});

// Handled, and so only between runs' starts: no file is left. PDEATHSIG ends what is running.
for (const event of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(event, () => process.exit());
}
`;
