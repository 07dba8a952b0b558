import katex from 'katex';
import { expect } from 'vitest';
import type { Block } from '../presentation';

export function proseOf(block: Block): string[] {
  if (block.kind === 'table') return [...block.header, ...block.rows.flat()];
  return block.kind === 'paragraph' || block.kind === 'rules' ? [block.text] : [];
}

export function expectWellFormed(prose: string) {
  const pieces = prose.split('`');
  expect(pieces.length % 2, prose).toBe(1);
  expect(prose).not.toMatch(/undefined|NaN|\[object|``/);
  const outsideCode = pieces.filter((_, index) => index % 2 === 0).join('');
  expect(outsideCode).not.toMatch(/\$([fd][A-Z]|p\d)/);
  for (const [, tex] of outsideCode.matchAll(/\$([^$]*)\$/g)) katex.renderToString(tex);
}
