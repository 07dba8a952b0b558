/** A listing, with its standing: who has checked it. */
import { Diagnostic } from '@specimen/compiler';
import { highlight, type Line } from '../highlight';
import { found, type Directive } from './directive';
import type { LessonListing } from './lesson';
import { notationOf, type Notation } from './notations';

export function plainLines(text: string): Line[] {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => [{ text: line }]);
}

export async function listingOf(directive: Directive): Promise<LessonListing> {
  const file = directive.subject;
  const text = directive.folder.show(file);
  const notation = found(notationOf(file), `language for ${file}`);
  return {
    file,
    languageName: notation.name,
    standing: standingOf(directive, notation),
    isSketch: notation.judge === undefined,
    lines: notation.grammar ? await highlight(text, notation.grammar) : plainLines(text),
  };
}

function standingOf(directive: Directive, { judge, language }: Notation): string {
  const { folder, subject: file } = directive;
  if (!judge) return 'Sketch, not compiled';

  const verdict = language && folder.verdict(file);
  if (directive.optional('rejected') !== undefined) {
    if (verdict instanceof Diagnostic && verdict.kind === 'invalid') {
      return `Rejected by Specimen and by ${judge}`;
    }
    throw new Error(`${file} is said to be rejected, and is not`);
  }
  if (verdict instanceof Diagnostic) {
    if (verdict.kind !== 'unsupported') throw verdict;
  } else if (verdict) {
    return `Checked by Specimen and by ${judge}`;
  }
  if (!folder.isInRecording(file)) {
    throw new Error(`our compiler does not read ${file}, so a recording must give it to ${judge}`);
  }
  return `Checked by ${judge} alone`;
}
