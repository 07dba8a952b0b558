import type { Language, Translation } from '@/content/presentation';
import { highlight, type Line } from '@/content/highlight';
import type { HighlightedTranslation } from './translation-view';

type Parts = Translation['lines'][number]['parts'];

/** A record's heading is not Haskell, and would derail the grammar for the lines after it. */
function disguised(parts: Parts): string {
  return parts
    .map(({ text, mark }) => (mark === 'record' ? text.replace(/\S/g, 'x') : text))
    .join('');
}

function restored(line: Line, parts: Parts): Line {
  const whole = parts.map(({ text }) => text).join('');
  let end = 0;
  return line.map((token) => {
    end += token.text.length;
    return { ...token, text: whole.slice(end - token.text.length, end) };
  });
}

export async function highlightTranslation(
  translation: Translation,
  language: Language,
): Promise<HighlightedTranslation> {
  const lines = translation.lines.map(({ parts }) => parts);
  const tokens = await highlight(lines.map(disguised).join('\n'), language);
  return {
    ...translation,
    highlighted: lines.map((parts, index) => restored(tokens[index] ?? [], parts)),
  };
}
