/** A problem set on paper. The same set always gives the same bytes. */
import type { DrawnSet } from '../../../content/sets/problem-set';
import { formBooklets } from './forms';
import { keyBooklets } from './key';
import { areaOf, bind, type Paper } from './layout/document';
import { UnprintableText, unprintableIn } from './layout/fonts';
import { STYLES } from './styles';

export type { Paper };
export { UnprintableText };

export async function printForms(set: DrawnSet, paper: Paper): Promise<Uint8Array> {
  const title = printableTitle(set.title);
  return bind(title, paper, formBooklets({ ...set, title }, areaOf(paper)));
}

export async function printKey(set: DrawnSet, paper: Paper): Promise<Uint8Array> {
  const title = printableTitle(set.title);
  return bind(`Key: ${title}`, paper, keyBooklets({ ...set, title }, areaOf(paper)));
}

/** The title as it is printed. Throws `UnprintableText` if the fonts cannot set it. */
export function printableTitle(title: string): string {
  const plain = title
    .normalize()
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const missing = unprintableIn(plain, STYLES.title.face);
  if (missing) {
    throw new UnprintableText(
      `The PDF cannot show “${missing}” in the title: its fonts cover Latin, Greek and Cyrillic ` +
        'letters and common symbols. Change the title, or choose another format.',
    );
  }
  return plain;
}
