/** Anki's forms of text and of time. */
import { escapeText } from '@/content/notes/html';

/** Indentation survives, since the text may be code. */
export function htmlOfText(text: string): string {
  return escapeText(text)
    .replace(/^[ \t]+/gm, (indent) => '\u00a0'.repeat(indent.replaceAll('\t', '    ').length))
    .replaceAll('\n', '<br>');
}

export function secondsOf(instant: Date): number {
  return Math.floor(instant.getTime() / 1000);
}
