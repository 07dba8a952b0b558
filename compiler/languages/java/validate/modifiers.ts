import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Modifiers } from '../syntax/ast';

const ACCESS = ['public', 'protected', 'private'];

const ALLOWED = {
  variable: ['final'],
  'top-level class': ['public', 'abstract', 'final', 'strictfp'],
  'top-level interface': ['public', 'abstract', 'strictfp'],
  'nested class': [...ACCESS, 'static', 'abstract', 'final', 'strictfp'],
  'nested interface': [...ACCESS, 'static', 'abstract', 'strictfp'],
  field: [...ACCESS, 'static', 'final', 'transient', 'volatile'],
  'interface field': ['public', 'static', 'final'],
  constructor: ACCESS,
  method: [...ACCESS, 'static', 'abstract', 'final', 'synchronized', 'native', 'strictfp'],
  'interface method': ['public', 'private', 'static', 'abstract', 'default', 'strictfp'],
} as const;

export type Declaration = keyof typeof ALLOWED;

/** Of each of these, a declaration has at most one. */
const EXCLUSIVE = [ACCESS, ['abstract', 'final'], ['final', 'volatile']];
const EXCLUSIVE_ON_METHODS = [
  ['abstract', 'static', 'default'],
  ['abstract', 'private', 'default'],
  ['abstract', 'synchronized'],
  ['abstract', 'strictfp'],
];

const ANNOTATES: Readonly<Record<string, RegExp>> = {
  Override: /method$/,
  SafeVarargs: /method$|constructor/,
  FunctionalInterface: /interface$/,
};

export function requireModifiers({ keywords, annotations }: Modifiers, on: Declaration): void {
  const allowed: readonly string[] = ALLOWED[on];
  const groups = on.endsWith('method') ? [...EXCLUSIVE, ...EXCLUSIVE_ON_METHODS] : EXCLUSIVE;
  for (const [index, { text, span }] of keywords.entries()) {
    if (!allowed.includes(text)) invalid(span, `modifier \`${text}\` not allowed here`);
    if (text === 'native') unsupported(span, 'a `native` method');
    const rival = keywords
      .slice(0, index)
      .find((earlier) =>
        groups.some((group) => group.includes(text) && group.includes(earlier.text)),
      );
    if (rival) invalid(span, `illegal combination of modifiers: \`${rival.text}\` and \`${text}\``);
  }
  for (const { text, span } of annotations) {
    if (ANNOTATES[text]?.test(on) === false) invalid(span, `\`@${text}\` is not applicable here`);
  }
}
