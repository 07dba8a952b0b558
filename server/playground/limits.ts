/** The browser reads this too, so it takes the compiler's limits without the compiler. */
import { LIMITS } from '@/compiler/limits';

export const SOURCE_BYTES = LIMITS.sourceBytes;
export const SOURCE_TOO_LARGE = `The program is larger than the limit of ${SOURCE_BYTES / 1024} KB.`;
export const PLAYGROUND_IS_BUSY = 'The playground is busy. Try again in a few seconds.';

export function isWithinSourceLimit(source: string): boolean {
  return source.length <= SOURCE_BYTES && new TextEncoder().encode(source).length <= SOURCE_BYTES;
}

/** The most that one response holds. The compiler bounds its listings itself. */
export const SHOWN = {
  outputCharacters: 64 * 1024,
  messageCharacters: 2000,
  renderedCharacters: 16_000,
  nameCharacters: 120,
  notes: 20,
  bodies: 200,
  instantiationsOfBody: 10,
  graphNodes: 60,
  graphCalls: 200,
  executableBytes: 8 * 2 ** 20,
} as const;
