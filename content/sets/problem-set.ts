/** A problem set with all its variants, as it goes into a file. */
import type { Level, Variant } from '../presentation';

export interface DrawnItem {
  readonly type: string;
  /** `null` for a pasted program. */
  readonly level: Level | null;
  readonly points: number;
  /** One for each form, all different. A pinned question has only one, which every form shares. */
  readonly variants: readonly Variant[];
}

export interface DrawnSet {
  readonly title: string;
  /** With the same items and number of forms, it gives the same set again. */
  readonly seed: number;
  readonly forms: number;
  readonly items: readonly DrawnItem[];
}

/** Of the forms from 0: A to Z, then AA, AB and so on. */
export function formLabel(form: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (form % 26));
  return form < 26 ? letter : formLabel(Math.floor(form / 26) - 1) + letter;
}

export function variantFor({ variants }: DrawnItem, form: number): Variant {
  const variant = variants[form % variants.length];
  if (!variant) throw new RangeError('a question has no variant');
  return variant;
}
