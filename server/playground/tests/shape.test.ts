import { describe, expect, test } from 'vitest';
import type { Language } from '@/content/presentation';
import { shapeOf } from '../shape';

interface Case {
  source: string;
  alike: string[];
  /** Each is a replacement that makes another program. */
  unlike: [string, string][];
}

const CASES: Record<Language, Case> = {
  rust: {
    source: `fn keep<'a, T>(item: &'a Vec<Vec<T>>, n: u8) { println!("// {n}", ); n.min('"'); }`,
    alike: [
      `fn keep < 'a , T , > (\r\n\titem : & 'a Vec<Vec<T> >, n: u8,\n) { println!("// {n}"); n\n.min('"'); }`,
      `// it's "new\nfn/* a /* nested */ one */keep<'a, T>(item: &'a Vec<Vec<T>>, n: u8) { println!("// {n}"); n.min('"'); }`,
      `fn hold<'b, U>(thing: &'b Vec<Vec<U>>, größe: u8) { println!("// {größe}"); größe.min('"'); }`,
    ],
    unlike: [
      ['u8', 'u16'],
      ['min', 'max'],
      ['n.min', 'item.min'],
      ['// {n}', '//  {n}'],
    ],
  },
  java: {
    source: 'class Box<T> { T item; int size() { return 1 + "/*".length(); } }',
    alike: [
      '/** A /* box. */ class Box<T>\n{\n  T item; // it\n  int size() { return 1+"/*".length(); }\n}',
      'class Crate<E> { E held; int count() { return 1 + "/*".length(); } }',
    ],
    unlike: [
      ['1 +', '2 +'],
      ['T item', 'String item'],
      ['int', 'long'],
    ],
  },
  haskell: {
    source: "same :: Eq a => a -> Bool\nsame x' = x' --> x' == '-'",
    alike: [
      "-- it's\nsame::Eq a=>a->Bool {- a {- nested -} one -}\n\nsame x' =\n  x' --> x'=='-' --- end",
      "alike :: Eq b => b -> Bool\nalike y = y --> y == '-'",
    ],
    unlike: [
      ['Eq', 'Ord'],
      ['==', '/='],
    ],
  },
  csharp: {
    source: 'struct Cell<T> { string Show(int n) => @"\\" + $"{n}"; }',
    alike: ['struct Slot<U>\n{\n  // "\n  string Name(int size) => @"\\"+$"{size}";\n}'],
    unlike: [['struct', 'class']],
  },
};

describe.each(Object.entries(CASES))('in %s', (language, { source, alike, unlike }) => {
  const shape = (text: string) => shapeOf({ language: language as Language, source: text });

  test.each(alike)('this has the same shape: %j', (text) => {
    expect(shape(text)).toBe(shape(source));
  });

  test.each(unlike)('%s for %s is another program', (old, fresh) => {
    expect(shape(source.replace(old, fresh))).not.toBe(shape(source));
  });

  // Any of these would take minutes if it were scanned once from each position.
  test.each(['"\\', '/*', '{-', '-', "'", 'r#"', '@"', 'a.'])(
    '256 KB of %s has a shape',
    (unit) => {
      expect(shape(unit.repeat(2 ** 18 / unit.length))).toHaveLength(22);
    },
  );
});
