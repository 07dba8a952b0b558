import { z } from 'zod';
import { variantSchema, type Variant } from '@/content/presentation';

const servedSchema = variantSchema.extend({
  key: z.custom<Variant['key']>(),
  explanation: z.custom<Variant['explanation']>(),
});

/**
 * For asking a question and for grading it. The key and the explanation are most of a variant, and
 * are not checked here: the grader checks the one, and neither step reads the other.
 */
export function servedVariantOf({ body }: { readonly body: string }): Variant {
  return servedSchema.parse(JSON.parse(body));
}
