/** Runs a lesson's recorded commands again, in one shell, in a copy of the lesson's folder. */
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Files } from '@/content/teaching/folder';
import { readRecording, writeRecording } from '@/content/teaching/recording';
import { inTemporaryFolder, runTool, ToolError } from './tools';

const NOT_FOUND = /^.*: command not found$/m;

export function replay(recording: string, files: Files): Promise<string> {
  const commands = readRecording(recording).map(({ command }) => command);
  const script = [
    'exec 2>&1',
    `PATH='${resolve('node_modules', '.bin')}':$PATH`,
    ...commands.flatMap((command) => [command, "printf '\\0'"]),
  ];
  return inTemporaryFolder(async (folder) => {
    for (const [name, text] of files) await writeFile(join(folder, name), text);
    const { stdout } = await runTool('bash', ['-c', script.join('\n')], { folder });
    const missing = NOT_FOUND.exec(stdout);
    if (missing) throw new ToolError(missing[0]);
    const outputs = stdout.split('\0');
    return writeRecording(
      commands.map((command, index) => ({ command, output: outputs[index] ?? '' })),
    );
  });
}
