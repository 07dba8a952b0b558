import { Command, InvalidArgumentError, Option } from 'commander';
import type { ServerOptions } from '@/server/start';
import { StartupError } from '@/server/startup-error';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

/** To Node an empty host means every address, which nobody should get by accident. */
function parseNonEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

function askedToStop(): Promise<void> {
  return new Promise((resolve) => {
    // Not `once`: under npm, Ctrl-C arrives from the terminal and again from npm.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());

    // npm and npx pass a signal only to the shell between them and us, which dies and says nothing.
    const { npm_lifecycle_event: event, npm_lifecycle_script: script } = process.env;
    if ((event === 'start' || event === 'npx') && script?.includes('specimen')) {
      const shell = process.ppid;
      setInterval(() => process.ppid !== shell && resolve(), 200).unref();
    }
  });
}

async function serve(options: ServerOptions): Promise<void> {
  const { startServer } = await import('@/server/start');
  try {
    const server = await startServer(options);
    void askedToStop().then(async () => {
      await server.stop();
      process.exit(0);
    });
    console.log([`Specimen is running at ${server.url.origin}`, ...server.notices].join('\n'));
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  }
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
    .action(serve);
}
