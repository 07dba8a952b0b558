/** A `.console` file: commands after `$ `, each followed by what a real tool printed. */
import type { Exchange } from './lesson';

export const RECORDING_EXTENSION = '.console';

export function readRecording(text: string): Exchange[] {
  const [, ...entries] = text.split(/^\$ /m);
  return entries.map((entry) => {
    const [command = '', ...output] = entry.split('\n');
    return { command, output: output.join('\n') };
  });
}

export function writeRecording(exchanges: readonly Exchange[]): string {
  return exchanges.map(({ command, output }) => `$ ${command}\n${output}`).join('');
}
