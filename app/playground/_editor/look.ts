/** The colours are the page's variables, so one theme serves light and dark. */
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colour = (name: string): string => `var(--color-${name})`;
const RULE = `1px solid ${colour('line')}`;

const HIGHLIGHTING = HighlightStyle.define([
  { tag: [tags.comment, tags.meta, tags.annotation], color: colour('muted') },
  { tag: [tags.keyword, tags.self], color: colour('code-keyword') },
  { tag: [tags.typeName, tags.className], color: colour('code-type') },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.macroName],
    color: colour('code-function'),
  },
  { tag: [tags.string, tags.character], color: colour('code-string') },
  { tag: [tags.number, tags.bool, tags.atom, tags.null], color: colour('code-constant') },
  { tag: tags.heading, fontWeight: 'bold' },
]);

const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'inherit', fontVariantLigatures: 'none', overflow: 'auto' },
  '.cm-content': { padding: '0.75rem 0', caretColor: colour('ink') },
  '.cm-content:focus-visible': { outline: 'none' },
  '.cm-line': { padding: '0 0.75rem 0 0.5rem', borderLeft: '3px solid transparent' },
  '.cm-line[data-lit]': { background: colour('lit'), borderLeftColor: colour('lit-edge') },
  '.cm-gutters': { background: colour('surface'), color: colour('muted'), border: 'none' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '4ch', padding: '0 0.5ch' },
  '.cm-placeholder': { color: colour('muted') },
  '.cm-specialChar': { color: colour('bad') },
  '&.cm-focused .cm-matchingBracket': {
    background: 'none',
    outline: `1px solid ${colour('edge')}`,
  },
  '&.cm-focused .cm-nonmatchingBracket': { background: colour('bad-soft') },
  '.cm-searchMatch': { background: colour('accent-soft'), outline: `1px solid ${colour('edge')}` },
  '.cm-searchMatch-selected': { outline: `2px solid ${colour('accent')}` },
  '.cm-tooltip, .cm-panels': {
    background: colour('sunken'),
    color: colour('ink'),
    fontFamily: 'var(--font-sans)',
  },
  '.cm-tooltip': { border: RULE, maxWidth: 'min(32rem, 90vw)' },
  '.cm-panels-bottom': { borderTop: RULE },
  '.cm-button, .cm-textfield': {
    background: colour('surface'),
    border: `1px solid ${colour('edge')}`,
    borderRadius: '0.375rem',
    fontSize: '0.8125rem',
  },
  '.cm-panel.cm-search': { paddingRight: '2rem' },
  '.cm-panel.cm-search [name=close]': { width: '1.5rem', height: '1.5rem' },
  '.cm-lintRange': { backgroundImage: 'none', textUnderlineOffset: '0.25em' },
  '.cm-lintRange-error': { textDecoration: `underline wavy ${colour('bad')}` },
  '.cm-lintRange-warning': { textDecoration: `underline wavy ${colour('lit-edge')}` },
  '.cm-lintRange-info': { textDecoration: `underline dotted ${colour('edge')}` },
});

export const LOOK: Extension = [THEME, syntaxHighlighting(HIGHLIGHTING)];
