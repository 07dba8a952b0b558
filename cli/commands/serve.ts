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

async function serve(options: ServerOptions): Promise<void> {
  const { startServer } = await import('@/server/start');
  try {
    const server = await startServer(options);
    let stopping: Promise<never> | undefined;
    // Ctrl-C under npm arrives twice: from the terminal, and passed on by npm.
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, () => {
        stopping ??= server.stop().then(() => process.exit(0));
      });
    }
    console.log(`Specimen is running at ${server.url.origin}`);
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
    .action(serve);
}
