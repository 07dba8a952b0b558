/** Runs in a worker. What it sends back is ready to store, so the request thread does little. */
import { createHash } from 'node:crypto';
import type { Compiler } from '@specimen/compiler';
import { generateVariant } from '@/content';
import type { Level } from '@/content/presentation';
import { shapeOf } from '../playground/shape';

export interface Draw {
  readonly type: string;
  readonly level: Level;
  readonly seed: number;
}

export interface Frozen {
  readonly row: Draw & {
    readonly generatorVersion: number;
    readonly body: string;
    readonly shape: string;
  };
  /** Equal for variants that show the same program. */
  readonly hash: string;
}

export async function drawVariants(compiler: Compiler, draws: readonly Draw[]): Promise<Frozen[]> {
  const frozen: Frozen[] = [];
  for (const { type, level, seed } of draws) {
    const variant = await generateVariant(compiler, type, seed, level);
    const { generatorVersion, source } = variant;
    frozen.push({
      row: {
        type,
        level,
        seed,
        generatorVersion,
        body: JSON.stringify(variant),
        shape: shapeOf(variant),
      },
      hash: createHash('sha256').update(source).digest('base64url').slice(0, 22),
    });
  }
  return frozen;
}
