import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fragmentOf, programIn } from '../playground/_program/link';

const LIMIT = 256 * 1024;
const packed = (bytes: Buffer) => `#java=${deflateRawSync(bytes).toString('base64url')}`;

test('a link gives back any text, in characters that no mail program breaks it at', () => {
  const texts = fc.string({ unit: 'grapheme', maxLength: 2000, size: 'max' });
  fc.assert(
    fc.property(texts, (source) => {
      const fragment = fragmentOf({ language: 'csharp', source });
      expect(fragment).toMatch(/^#csharp=[\w-]+$/);
      expect(programIn(fragment)).toEqual({ language: 'csharp', source });
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('it is plain deflate, and holds a program up to the limit', () => {
  expect(programIn(packed(Buffer.from('a\r\nb'))).source).toBe('a\nb');
  expect(programIn(packed(Buffer.alloc(LIMIT, 'a'))).source).toHaveLength(LIMIT);
  expect(programIn(packed(Buffer.alloc(0))).source).toBe('');
});

test.each([LIMIT + 1, 40 * 2 ** 20])('one that expands to %d bytes is refused', (size) => {
  expect(() => programIn(packed(Buffer.alloc(size, 'a')))).toThrow('more than the limit of 256 KB');
});

test('one that is cut short anywhere is refused, and never opens as a shorter program', () => {
  const source = 'fn main() {\n    println!("{}", 6 * 7);\n}\n'.repeat(3);
  const fragment = fragmentOf({ language: 'rust', source });
  for (let length = '#rust='.length; length < fragment.length - 1; length++) {
    expect(() => programIn(fragment.slice(0, length)), `at ${length}`).toThrow('damaged');
  }
});

test.each(['#cobol=AwA', '#rust=%%%', '#rust=_____w', packed(Buffer.from([0xff, 0xfe]))])(
  '%s is refused',
  (fragment) => expect(() => programIn(fragment)).toThrow('damaged'),
);
