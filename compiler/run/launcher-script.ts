/**
 * The launcher: a small process that writes each executable to a file, runs it, and reports back.
 * Forking a large server takes many times longer than the run, and a fork on one thread while
 * another has an executable open for writing makes that one fail with ETXTBSY. The launcher is
 * small and has one thread. Its argument is the executable of `x64/runtime/standby.ts`, in base64.
 *
 * It is kept as text and given to `node -e`, since a bundle has no file of its own to point to.
 * It decides nothing: `protocol.ts` describes what it is told and what it reports.
 */
export const LAUNCHER_SCRIPT = String.raw`
const { spawn } = require('node:child_process');
const { randomUUID } = require('node:crypto');
const { once } = require('node:events');
const { rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

const STANDBY = Buffer.from(process.argv[1], 'base64');
const NEW_EXECUTABLE = { flag: 'wx', mode: 0o700 };

/** By folder: the standby for its next run. */
const spares = new Map();

const newPath = (folder) => join(folder, 'specimen-' + randomUUID());

/** Its file exists only during this call: spawn returns once the kernel has loaded it. */
function startStandby(folder) {
  const [own, path] = [newPath(folder), newPath(folder)];
  try {
    writeFileSync(own, STANDBY, NEW_EXECUTABLE);
    const child = spawn(own, [path], { env: {}, cwd: '/' });
    // If it has gone, its exit says why.
    child.stdin?.on('error', () => {});
    return { child, path, closed: once(child, 'close') };
  } finally {
    rmSync(own, { force: true });
  }
}

async function keepSpare(folder) {
  if (spares.has(folder)) return;
  const spare = startStandby(folder);
  spares.set(folder, spare);
  await spare.closed.finally(() => spares.get(folder) === spare && spares.delete(folder));
}

async function run({ folder, bytes, ...limits }) {
  const { child, path, closed } = spares.get(folder) ?? startStandby(folder);
  spares.delete(folder);
  if (child.pid === undefined) await closed;
  try {
    writeFileSync(path, bytes, NEW_EXECUTABLE);
    child.stdin.write('!');
    return await watch(child, closed, limits);
  } catch (error) {
    child.kill();
    throw error;
  } finally {
    rmSync(path, { force: true });
  }
}

async function watch(child, closed, { wallMs, graceMs, outputCap }) {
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
  const [status, signal] = await closed.finally(() => timers.forEach(clearTimeout));
  const output = { stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) };
  return { kind: 'exited', status, signal, stoppedFor, ...output };
}

process.title = 'specimen-launcher';
process.on('message', async (request) => {
  const report = await run(request).catch((error) => ({ kind: 'unstarted', why: error.message }));
  // If there can be no spare, the next run will find that out for itself.
  process.send({ id: request.id, report }, () => keepSpare(request.folder).catch(() => {}));
});

// Handled, and so only between runs' starts: no file is left. PDEATHSIG ends what is running.
for (const event of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(event, () => process.exit());
}
`;
