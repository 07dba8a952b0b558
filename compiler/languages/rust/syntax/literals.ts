import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Literal } from './ast';

const SIMPLE_ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  0: '\0',
  '\\': '\\',
  "'": "'",
  '"': '"',
};

/** `null` if the node is no literal. */
export function readLiteral(node: SyntaxNode): Literal | null {
  const text = node.text.replaceAll('\r\n', '\n');
  switch (node.type) {
    case 'boolean_literal':
      return { kind: 'bool', value: text === 'true' };
    case 'integer_literal':
    case 'float_literal':
      return readNumber(node);
    case 'char_literal':
      return readCharacter(node);
    case 'string_literal':
    case 'raw_string_literal': {
      if (/^[bc]/.test(text)) unsupported(node.span, 'a byte string or a C string');
      const inner = text.slice(text.indexOf('"') + 1, text.lastIndexOf('"'));
      return { kind: 'string', value: text.startsWith('r') ? inner : unescape(inner, node, 0x7f) };
    }
    default:
      return null;
  }
}

function readNumber(node: SyntaxNode): Literal {
  const text = node.text.replaceAll('_', '');
  const suffixes = text.startsWith('0x') ? /[iu](\d+|size)$/ : /[iuf](\d+|size)$/;
  const suffix = suffixes.exec(text)?.[0] ?? null;
  const digits = text.slice(0, text.length - (suffix?.length ?? 0));
  const isFloat = node.type === 'float_literal' || suffix?.startsWith('f');
  if (!isFloat && /^(-?\d+|0[xob][\da-f]+)$/i.test(digits)) {
    return { kind: 'integer', value: BigInt(digits), suffix };
  }
  if (!/^\d+(\.\d*)?(e[+-]?\d+)?$/i.test(digits) || !/^(f32|f64)?$/.test(suffix ?? '')) {
    invalid(node.span, `\`${node.text}\` is not a number`);
  }
  return { kind: 'float', digits, suffix };
}

function readCharacter(node: SyntaxNode): Literal {
  const isByte = node.text.startsWith('b');
  const inner = node.text.slice(isByte ? 2 : 1, -1);
  const value = unescape(inner, node, isByte ? 0xff : 0x7f).codePointAt(0);
  if (value === undefined) invalid(node.span, 'empty character literal');
  if (!isByte) return { kind: 'char', value };
  if (/[^ -~]|\\u/.test(inner)) invalid(node.span, 'a byte literal must be ASCII');
  return { kind: 'integer', value: BigInt(value), suffix: 'u8' };
}

function unescape(text: string, node: SyntaxNode, largestByte: number): string {
  return text.replace(/\\(x\w\w|u\{\w+\}|\n[ \t\n\r]*|[^])/g, (_, escape: string) => {
    if (escape.startsWith('\n')) return '';
    const simple = SIMPLE_ESCAPES[escape];
    if (simple !== undefined) return simple;
    const code = Number(`0x${escape.slice(1).replace(/[{}_]/g, '')}`);
    const largest = escape.startsWith('x') ? largestByte : 0x10ffff;
    const isSurrogate = code >= 0xd800 && code <= 0xdfff;
    if (!(code <= largest) || isSurrogate) invalid(node.span, `invalid escape \`\\${escape}\``);
    return String.fromCodePoint(code);
  });
}
