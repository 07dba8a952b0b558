/** The `specimen` command. Each command loads what it needs when it runs, so start-up is quick. */
import { Command, CommanderError } from 'commander';
import manifest from '@/package.json';
import { analyzeCommand } from './commands/analyze';
import { backupCommand } from './commands/backup';
import { buildCommand } from './commands/build';
import { cardsCommand } from './commands/cards';
import { compareCommand } from './commands/compare';
import { generateCommand } from './commands/generate';
import { gradeCommand } from './commands/grade';
import { restoreCommand } from './commands/restore';
import { runCommand } from './commands/run';
import { serveCommand } from './commands/serve';
import { setCommand } from './commands/set';
import { verifyCommand } from './commands/verify';
import { Exit, STATUS } from './exit';

function specimen(): Command {
  const program = new Command('specimen')
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError('Add --help for the usage.')
    .exitOverride();
  const commands = [
    serveCommand,
    backupCommand,
    restoreCommand,
    analyzeCommand,
    runCommand,
    buildCommand,
    compareCommand,
    generateCommand,
    gradeCommand,
    verifyCommand,
    setCommand,
    cardsCommand,
  ];
  for (const command of commands) program.addCommand(command().copyInheritedSettings(program));
  return program;
}

/** Sets the status and returns, since `process.exit` would cut off output still on its way. */
export async function runCommandLine(args: readonly string[]): Promise<void> {
  try {
    await specimen().parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? STATUS.done : STATUS.usage;
    } else if (error instanceof Exit) {
      console.error(error.message);
      process.exitCode = error.status;
    } else {
      throw error;
    }
  }
}
