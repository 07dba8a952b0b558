import { nearestDecimal } from '../../../core/fold';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { SyntaxNode } from '../../../syntax/tree';
import type { Expression, Hole, Literal } from './ast';
import { readExpression } from './expressions';
import type { Reader } from './reader';

const ESCAPES: Readonly<Record<string, string>> = {
  '0': '\0',
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '\\': '\\',
  "'": "'",
  '"': '"',
};

const INTEGER_TYPES: Readonly<Record<string, readonly string[]>> = {
  '': ['int', 'uint', 'long', 'ulong'],
  u: ['uint', 'ulong'],
  l: ['long', 'ulong'],
};

const DECIMAL_PLACES = 28;

function unescaped(text: string, { span }: SyntaxNode): string {
  if (/[\r\n]/.test(text)) invalid(span, 'a line ends inside this literal');
  return text.replace(
    /\\(x[\da-fA-F]{1,4}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])/g,
    (escape, code: string) => {
      const point = code.length > 1 ? parseInt(code.slice(1), 16) : Infinity;
      if (point <= 0x10ffff) return String.fromCodePoint(point);
      return ESCAPES[code] ?? invalid(span, `\`${escape}\` is not an escape`);
    },
  );
}

export function readLiteral(node: SyntaxNode): Literal {
  const { text, span } = node;
  switch (node.type) {
    case 'null_literal':
      return { of: 'null' };
    case 'boolean_literal':
      return { of: 'bool', value: BigInt(text === 'true') };
    case 'character_literal': {
      const value = unescaped(text.slice(1, -1), node);
      if (value.length !== 1) invalid(span, 'a `char` holds exactly one UTF-16 code unit');
      return { of: 'char', value: BigInt(value.charCodeAt(0)) };
    }
    case 'integer_literal': {
      const [, digits = '', suffix = ''] =
        /^(.*?)([ul]*)$/.exec(text.toLowerCase().replaceAll('_', '')) ?? [];
      return { of: 'integer', value: BigInt(digits), types: INTEGER_TYPES[suffix] ?? ['ulong'] };
    }
    case 'real_literal':
      return readReal(node);
    default:
      if (!text.endsWith('"')) unsupported(span, 'a UTF-8 string');
      if (text.startsWith('@')) {
        return { of: 'string', value: text.slice(2, -1).replaceAll('""', '"') };
      }
      return { of: 'string', value: unescaped(text.slice(1, -1), node) };
  }
}

function readReal({ text, span }: SyntaxNode): Literal {
  const [, digits = '', suffix] =
    /^(.*?)([fdm]?)$/.exec(text.toLowerCase().replaceAll('_', '')) ?? [];
  if (suffix === 'm') {
    const [whole = '', fraction = ''] = digits.split('.');
    const value =
      digits.includes('e') || fraction.length > DECIMAL_PLACES ? null : BigInt(whole + fraction);
    if (value === null || value >> 96n) {
      return unsupported(span, 'a `decimal` with an exponent or so many digits');
    }
    return { of: 'decimal', value, scale: fraction.length };
  }
  const value = nearestDecimal(digits, suffix === 'f' ? 32 : 64);
  if (!Number.isFinite(value)) invalid(span, 'this number is outside the range of its type');
  return { of: suffix === 'f' ? 'float' : 'double', value };
}

export function readInterpolation(reader: Reader, node: SyntaxNode): Expression {
  const opening = /^[$@]+"/.exec(node.text)?.[0] ?? '';
  if (node.has('interpolation_quote')) unsupported(node.span, 'a raw string');
  const decoded = (text: string): string =>
    opening.includes('@') ? text.replaceAll('""', '"') : unescaped(text, node);
  const between = (from: number, to: number): string => {
    const text = node.text.slice(from, to);
    if (/[{}]/.test(text.replace(/\{\{|\}\}/g, ''))) {
      invalid(node.span, 'a brace in this string must be doubled');
    }
    return decoded(text.replace(/([{}])\1/g, '$1'));
  };

  const parts: (string | Hole)[] = [];
  let start = opening.length;
  for (const hole of node.children.filter(({ type }) => type === 'interpolation')) {
    const inside = hole.children.filter(({ type }) => !type.startsWith('interpolation_'));
    const [alignment, format] = ['alignment', 'format'].map((part) =>
      hole.ofType(`interpolation_${part}_clause`),
    );
    // In `{{{x}}}`, the grammar counts all three braces as the hole's.
    const opener = hole.children[0] ?? hole;
    parts.push(between(start, opener.offset + opener.text.length - 1 - node.offset));
    const value = readExpression(reader, ...inside);
    if (value.kind === 'conditional') {
      invalid(value.span, 'a `?:` in an interpolation needs parentheses');
    }
    parts.push({
      value,
      alignment: alignment ? readExpression(reader, ...alignment.children.slice(1)) : null,
      format: format ? decoded(format.text.trimStart().slice(1)) : null,
    });
    start = hole.offset + hole.text.length - node.offset;
  }
  parts.push(between(start, node.text.length - 1));
  return { kind: 'interpolation', parts: parts.filter((part) => part !== ''), span: node.span };
}
