/** The language of `std::fmt`: `{[argument][:[[fill]align][+][#][0][width][.precision][type]]}`. */
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';

/** A position among the arguments, or a name. */
export type ArgumentKey = number | string;
export type Count = { readonly literal: number } | { readonly argument: ArgumentKey };

export interface Placeholder {
  readonly argument: ArgumentKey;
  /** The method of `Formatter` that shows it. */
  readonly style: string;
  readonly fill: string;
  readonly align: string;
  readonly plus: boolean;
  readonly alternate: boolean;
  readonly zero: boolean;
  readonly width: Count | null;
  readonly precision: Count | null;
}

const STYLES: Readonly<Record<string, string>> = {
  '': 'display',
  '?': 'debug',
  x: 'lower_hex',
  X: 'upper_hex',
  b: 'binary',
  o: 'octal',
};

const KEY = String.raw`\d+|[\p{XID_Start}_]\p{XID_Continue}*`;
const COUNT = String.raw`(?:${KEY})\$|\d+`;
const PLACEHOLDER = new RegExp(
  String.raw`^\s*(?<argument>${KEY})?\s*(?::(?:(?<fill>.)?(?<align>[<^>]))?(?<sign>[+-])?` +
    String.raw`(?<alternate>#)?(?<zero>0(?!\$))?(?<width>${COUNT})?` +
    String.raw`(?:\.(?<precision>${COUNT}|\*))?(?<style>[a-zA-Z]?\??))?\s*$`,
  'su',
);
const LARGEST_COUNT = 0xffff;

export function parseFormatString(text: string, span: Span): (string | Placeholder)[] {
  const pieces: (string | Placeholder)[] = [];
  let next = 0;

  const keyOf = (key: string): ArgumentKey => (/^\d/.test(key) ? Number(key) : key);
  const countOf = (count: string | undefined): Count | null => {
    if (count === undefined) return null;
    if (count === '*') return { argument: next++ };
    if (count.endsWith('$')) return { argument: keyOf(count.slice(0, -1)) };
    if (Number(count) > LARGEST_COUNT) {
      invalid(span, `invalid format string: ${count} is too large`);
    }
    return { literal: Number(count) };
  };

  for (const [token] of text.matchAll(/\{\{|\}\}|\{[^{}]*\}|[{}]|[^{}]+/g)) {
    if (token === '{' || token === '}') {
      invalid(span, `invalid format string: unmatched \`${token}\``);
    }
    if (!/^\{[^{]/.test(token)) {
      const literal = /^[{}]/.test(token) ? token.slice(1) : token;
      const last = pieces.at(-1);
      if (typeof last === 'string') pieces[pieces.length - 1] = last + literal;
      else pieces.push(literal);
      continue;
    }
    const parts = PLACEHOLDER.exec(token.slice(1, -1))?.groups;
    if (!parts) return invalid(span, `invalid format string: \`${token}\``);
    const precision = countOf(parts.precision);
    pieces.push({
      argument: parts.argument === undefined ? next++ : keyOf(parts.argument),
      style: STYLES[parts.style ?? ''] ?? refuseStyle(parts.style ?? '', span),
      fill: parts.fill ?? ' ',
      align: parts.align ?? ' ',
      plus: parts.sign === '+',
      alternate: parts.alternate !== undefined,
      zero: parts.zero !== undefined,
      width: countOf(parts.width),
      precision,
    });
  }
  return pieces;
}

function refuseStyle(style: string, span: Span): never {
  if (/^([eEp]|[xX]\?)$/.test(style)) unsupported(span, `the format \`{:${style}}\``);
  return invalid(span, `unknown format trait \`${style}\``);
}
