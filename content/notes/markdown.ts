/**
 * Markdown to the HTML of an Anki field.
 *
 * Code and maths are full of `::` and `}}`, so they are *verbatim*: there, `::` never begins a hint,
 * and `}}` closes only a deletion that was opened in the same piece. Everywhere, a `}` first closes
 * any `{` of the deletion's text. What is left over reaches Anki escaped.
 */
import MarkdownIt from 'markdown-it';
import { escapeText } from './html';
import { maths } from './markdown-maths';
import { asEntity, CLOZE_OPENER, lift, seal, withoutReserved } from './syntax';

/** With `text_join` off, a character written `\:` or `&#58;` stays apart from the text near it. */
const markdown = new MarkdownIt({ breaks: true, linkify: true, maxNesting: 20 })
  .disable(['image', 'reference', 'text_join'])
  .use(maths);
// `main.rs` is a file, not a site in Serbia.
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

const RULES: Record<string, (text: string, info: string) => string> = {
  text_special: (text) => text.replace(/[{}:]/g, asEntity),
  softbreak: () => '<br>',
  hardbreak: () => '<br>',
  fence: codeBlock,
  code_block: codeBlock,
  maths: (tex) => formula('\\(', tex, '\\)'),
  display_maths: (tex) => formula('\\[', tex, '\\]'),
};
for (const [type, write] of Object.entries(RULES)) {
  markdown.renderer.rules[type] = (tokens, at): string =>
    write(escapeText(tokens[at]?.content ?? ''), tokens[at]?.info ?? '');
}

function codeBlock(code: string, info: string): string {
  const language = /^\s*([\w+#-]+)/.exec(info)?.[1]?.toLowerCase();
  const attribute = language ? ` class="language-${language}"` : '';
  return `<pre><code${attribute}>${code.trimEnd()}</code></pre>\n`;
}

const formula = (opener: string, tex: string, closer: string): string =>
  lift(opener) + tex + lift(closer);

const BACKSLASH = lift('\\');
/** Our own output has no `<` in its text, and no lifted character but in a formula's delimiters. */
const VERBATIM = `<code[^>]*>[^<]*</code>|${BACKSLASH}[^${BACKSLASH}]*${BACKSLASH}`;
const TOKENS = new RegExp(`${VERBATIM}|<[^>]*>|${CLOZE_OPENER.source}|::|[{}]`, 'g');
const VERBATIM_TOKENS = new RegExp(`${CLOZE_OPENER.source}|[{}]`, 'g');

function liftDeletions(html: string, tokens = TOKENS): string {
  const markers = new Map<number, string>();
  const open: { opener: [number, string]; hints: [number, string][]; braces: number }[] = [];
  for (const { 0: token, index } of html.matchAll(tokens)) {
    const inner = open.at(-1);
    if (token.startsWith('<code') || token.startsWith(BACKSLASH)) {
      markers.set(index, liftDeletions(token, VERBATIM_TOKENS));
    } else if (token.startsWith('{{')) {
      open.push({ opener: [index, token], hints: [], braces: 0 });
    } else if (!inner || markers.has(index)) {
      continue;
    } else if (token === '::') {
      inner.hints.push([index, token]);
    } else if (token === '{') {
      inner.braces++;
    } else if (token === '}' && inner.braces > 0) {
      inner.braces--;
    } else if (html.startsWith('}}', index)) {
      open.pop();
      for (const [at, marker] of [inner.opener, ...inner.hints]) markers.set(at, lift(marker));
      markers.set(index, lift('}')).set(index + 1, lift('}'));
    }
  }
  return html.replace(tokens, (token, index: number) => markers.get(index) ?? token);
}

/** A table's short rows are padded, so a wide heading over many lines makes cells from nothing. */
const MOST_CELLS = 10_000;

function render(source: string): string {
  const lines = source.split(/\r\n?|\n/);
  const columns = Math.max(...lines.map((line) => line.split('|').length));
  markdown[columns * lines.length > MOST_CELLS ? 'disable' : 'enable']('table');
  return markdown.render(source);
}

export function markdownToField(source: string, { hasDeletions = false } = {}): string {
  const blocks = render(withoutReserved(source)).trimEnd();
  // Anki's own editor writes no paragraph around a lone one.
  const html = blocks.lastIndexOf('<p>') === 0 ? blocks.replace(/^<p>(.*)<\/p>$/s, '$1') : blocks;
  // With no deletion about, these mean nothing to Anki, and its search finds them unescaped.
  return seal(hasDeletions ? liftDeletions(html) : html.replace(/::|\}\}/g, lift));
}
