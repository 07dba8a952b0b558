import { constants } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { ServerOptions } from '@/server/start';
import { StartupError } from '@/server/startup-error';
import { STATUS } from '../exit';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

/** To Node an empty host means every address, which nobody should get by accident. */
function parseNonEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

/** Under npm, one Ctrl-C arrives from the terminal, and within this time again from npm. */
const ECHO_MS = 500;

/** Resolves at the first signal. A second one ends the process there and then. */
function askedToStop(): Promise<void> {
  const { npm_lifecycle_event: event, npm_lifecycle_script: script } = process.env;
  const isUnderNpm = (event === 'start' || event === 'npx') && script?.includes('specimen');
  let firstAt: number | undefined;

  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM'] as const) {
      process.on(signal, () => {
        const isSecond = firstAt !== undefined;
        firstAt ??= performance.now();
        const isEcho = isUnderNpm && performance.now() - firstAt < ECHO_MS;
        if (isSecond && !isEcho) process.exit(128 + constants.signals[signal]);
        resolve();
      });
    }
    // npm and npx pass a signal only to the shell between them and us, which dies and says nothing.
    if (isUnderNpm) {
      const shell = process.ppid;
      setInterval(() => process.ppid !== shell && resolve(), 200).unref();
    }
  });
}

async function serve(options: ServerOptions): Promise<void> {
  const { captureConsole } = await import('@/server/log/console');
  const { startServer } = await import('@/server/start');
  captureConsole();
  const server = await startServer(options).catch((error: unknown) => {
    const { message } =
      error instanceof StartupError ? error : new StartupError('cannot start', error);
    process.stderr.write(`error: ${message}\n`);
    process.exit(STATUS.failed);
  });
  const asked = askedToStop();
  const lines = [`Specimen is running at ${server.url.origin}`, ...server.notices];
  process.stdout.write(`${lines.join('\n')}\n`);
  await asked;
  await server.stop();
  process.exit(STATUS.done);
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the quizzes to a browser')
    .addOption(
      new Option('--port <N>', 'the port; 0 picks a free one')
        .env('PORT')
        .argParser(parsePort)
        .default(3000),
    )
    .option('--host <H>', 'the address; 0.0.0.0 lets other machines in', parseNonEmpty, '127.0.0.1')
    .option('--data <DIR>', 'the folder for the database and the secret', parseNonEmpty, 'data')
    .option('--reset-admin', 'print a password-reset link for each administrator')
    .option('--new-secret', 'on PostgreSQL, accept a changed secret, which signs everybody out')
    .action(serve);
}
