import { randomBytes } from 'node:crypto';
import { variantSchema, type Variant } from '@/content/presentation';

const SEED_BYTES = 6;

/** Too many to try, so that `specimen generate` cannot be used to find a key. */
export function secretSeed(): number {
  return randomBytes(SEED_BYTES).readUIntBE(0, SEED_BYTES);
}

export function variantOf({ body }: { readonly body: string }): Variant {
  return variantSchema.parse(JSON.parse(body));
}
