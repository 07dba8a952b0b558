import { nearestDecimal } from '../../../core/fold';
import { invalid } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Literal } from './ast';

const SIMPLE_ESCAPES: Readonly<Record<string, string>> = {
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  s: ' ',
  '\n': '',
  t: '\t',
  '\\': '\\',
  "'": "'",
  '"': '"',
};

/** `null` if the node is no literal. Only after a minus sign may one be the least of its type. */
export function readLiteral(node: SyntaxNode, isNegated: boolean): Literal | null {
  switch (node.type) {
    case 'true':
    case 'false':
      return { type: 'boolean', value: BigInt(node.type === 'true') };
    case 'decimal_integer_literal':
    case 'hex_integer_literal':
    case 'octal_integer_literal':
    case 'binary_integer_literal':
      return readInteger(node, isNegated);
    case 'decimal_floating_point_literal':
    case 'hex_floating_point_literal':
      return readFloat(node);
    case 'character_literal': {
      const text = unescape(node.text.slice(1, -1), node);
      if (text.length !== 1) invalid(node.span, 'a character literal holds just one character');
      return { type: 'char', value: BigInt(text.charCodeAt(0)) };
    }
    case 'string_literal':
      if (node.text.startsWith('"""')) return { type: 'String', value: readTextBlock(node) };
      if (/[\n\r]/.test(node.text)) invalid(node.span, 'unclosed string literal');
      return { type: 'String', value: unescape(node.text.slice(1, -1), node) };
    default:
      return null;
  }
}

function digitsOf(node: SyntaxNode, digit: string): string {
  if (new RegExp(`(?<![${digit}_])_|_(?![${digit}_])`, 'i').test(node.text)) {
    invalid(node.span, 'illegal underscore');
  }
  return node.text.replaceAll('_', '');
}

function readInteger(node: SyntaxNode, isNegated: boolean): Literal {
  const text = digitsOf(node, /^0x/i.test(node.text) ? '0-9a-f' : '0-9');
  const [type, bits] = /l$/i.test(text) ? (['long', 64] as const) : (['int', 32] as const);
  const digits = text.replace(/l$/i, '');
  if (!/^([1-9]\d*|0[0-7]*|0x[\da-f]+|0b[01]+)$/i.test(digits)) {
    invalid(node.span, `\`${node.text}\` is not a number`);
  }
  const value = BigInt(digits.replace(/^0(?=\d)/, '0o'));
  const limit = digits.startsWith('0')
    ? 2n ** BigInt(bits)
    : 2n ** BigInt(bits - 1) + BigInt(isNegated);
  if (value >= limit) invalid(node.span, 'integer number too large');
  return { type, value: BigInt.asIntN(bits, value) };
}

function readFloat(node: SyntaxNode): Literal {
  const isHex = node.type.startsWith('hex');
  const text = digitsOf(node, isHex ? '0-9a-f' : '0-9');
  const digits = isHex ? inDecimal(text, node) : text.replace(/[fd]$/i, '');
  const type = /f$/i.test(text) ? 'float' : 'double';
  const value = nearestDecimal(digits, type === 'float' ? 32 : 64);
  if (value === Infinity) invalid(node.span, 'floating-point number too large');
  if (value === 0 && /^[^e]*[1-9]/i.test(digits)) {
    invalid(node.span, 'floating-point number too small');
  }
  return { type, value };
}

/** Exactly, since a power of a half is a power of five over a power of ten. */
function inDecimal(hex: string, node: SyntaxNode): string {
  const [, whole = '', fraction = '', exponent] =
    /^0x(\w*?)\.?((?<=\.)\w*?)?p([-+]?\d{1,5})[fd]?$/i.exec(hex) ??
    invalid(node.span, 'malformed floating-point literal');
  const mantissa = BigInt(`0x${whole}${fraction}`);
  const power = BigInt(Number(exponent) - 4 * fraction.length);
  return power < 0n ? `${mantissa * 5n ** -power}e${power}` : String(mantissa << power);
}

/** The last line counts toward the common indentation even if it is blank. */
function readTextBlock(node: SyntaxNode): string {
  const [opening = '', ...lines] = node.text.slice(3, -3).split(/\r\n?|\n/);
  if (opening.trim() || lines.length === 0) invalid(node.span, 'a text block starts on a new line');
  const indentation = lines
    .filter((line, index) => line.trim() || index === lines.length - 1)
    .reduce((least, line) => Math.min(least, line.length - line.trimStart().length), Infinity);
  return unescape(lines.map((line) => line.slice(indentation).trimEnd()).join('\n'), node);
}

function unescape(text: string, node: SyntaxNode): string {
  const escapes = /\\(u+[\da-fA-F]{4}|[0-3][0-7]{2}|[0-7]{1,2}|[^])/g;
  return text.replace(escapes, (_, escape: string) => {
    if (/^[0-7]/.test(escape)) return String.fromCharCode(parseInt(escape, 8));
    if (escape.length > 1) return String.fromCharCode(parseInt(escape.slice(-4), 16));
    return SIMPLE_ESCAPES[escape] ?? invalid(node.span, `illegal escape character \`\\${escape}\``);
  });
}
