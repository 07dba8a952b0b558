import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Literal } from './ast';
import { refuse } from './reader';

const SIMPLE_ESCAPES = new Map(
  Object.entries({ a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13, DEL: 127 }),
);

/** By their codes. */
const CONTROL_NAMES =
  `NUL SOH STX ETX EOT ENQ ACK BEL BS HT LF VT FF CR SO SI DLE DC1 DC2 DC3 DC4 NAK
  SYN ETB CAN EM SUB ESC FS GS RS US SP`.split(/\s+/);

const ESCAPE = new RegExp(
  String.raw`\\(\s+\\|\d+|[xX][\da-fA-F]+|[oO][0-7]+|\^[@-_]|DEL|${CONTROL_NAMES.join('|')}|[^])`,
  'g',
);

export function readLiteral(node: SyntaxNode): Literal {
  const { text, span } = node;
  switch (node.type) {
    case 'integer':
      if (!/^(\d+|0x[\da-f]+|0o[0-7]+)$/i.test(text)) invalid(span, `\`${text}\` is not a number`);
      return { kind: 'integer', value: BigInt(text) };
    case 'float':
      if (!/^\d+(\.\d+)?(e[-+]?\d+)?$/i.test(text)) invalid(span, `\`${text}\` is not a number`);
      return { kind: 'fraction', digits: text };
    case 'char': {
      const [only, other] = unescape(node);
      if (!only || other) invalid(span, 'a character literal holds just one character');
      return { kind: 'char', value: only.codePointAt(0) ?? 0 };
    }
    case 'string':
      return { kind: 'string', value: unescape(node) };
    default:
      return refuse(node);
  }
}

function unescape({ text, span }: SyntaxNode): string {
  const inner = text.slice(1, -1);
  if (text.endsWith('#') || /[\n\t]/.test(inner.replace(ESCAPE, ''))) {
    invalid(span, 'lexical error in a string or a character');
  }
  const isEmpty = (escape: string): boolean => escape === '&' || /^\s+\\$/.test(escape);
  const value = inner.replace(ESCAPE, (_, escape: string) => {
    if (isEmpty(escape)) return '';
    const code = codeOf(escape);
    return code >= 0 && code <= 0x10ffff
      ? String.fromCodePoint(code)
      : invalid(span, `invalid escape \`\\${escape}\``);
  });
  // In a JavaScript string, the two would merge into one character.
  const places = inner.replace(ESCAPE, (_, escape: string) => (isEmpty(escape) ? '' : '.'));
  if ([...value].length < [...places].length) unsupported(span, 'a surrogate pair in a string');
  return value;
}

function codeOf(escape: string): number {
  if (/^['"\\]$/.test(escape)) return escape.charCodeAt(0);
  if (/^\d/.test(escape)) return Number(escape);
  if (/^[xo]./i.test(escape)) return Number(`0${escape}`);
  if (/^\^./.test(escape)) return escape.charCodeAt(1) - 64;
  return SIMPLE_ESCAPES.get(escape) ?? CONTROL_NAMES.indexOf(escape);
}
