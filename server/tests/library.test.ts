import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readCardFile } from '@/content/cards/card-file';
import { MISCONCEPTIONS } from '@/content/misconceptions';
import { ordinalsOf, renderCard } from '@/content/notes';
import { REGISTRY } from '@/content/registry';
import { TAGS } from '@/content/tags';
import { topics } from '@/content/topics';
import { loadLibrary } from '../cards/library';

const { notes, fingerprint } = loadLibrary();

test('there are 150 notes: 25 for each topic, and 5 for every other tag', () => {
  expect(notes.length).toBeGreaterThanOrEqual(150);
  for (const tag of Object.keys(TAGS)) {
    const least = topics.some(({ id }) => id === tag) ? 25 : 5;
    expect(notes.filter(({ tags }) => tags[0] === tag).length, tag).toBeGreaterThanOrEqual(least);
  }
});

test('every question type and misconception has a card, and no card names another', () => {
  expect(new Set(notes.flatMap(({ questions }) => questions))).toEqual(
    new Set(REGISTRY.map(({ id }) => id)),
  );
  expect(new Set(notes.flatMap(({ misconceptions }) => misconceptions))).toEqual(
    new Set(Object.keys(MISCONCEPTIONS)),
  );
});

test('every card renders, with its maths typeset, and asks something of its own', async () => {
  const questions: string[] = [];
  for (const note of notes) {
    for (const ordinal of ordinalsOf(note)) {
      const { question, answer } = await renderCard(note, ordinal);
      const html = question + answer;
      expect(html, note.guid).not.toMatch(/unset-maths|katex-error|\{\{c\d|`/);
      expect(html.replace(/<code.*?<\/code>/gs, ''), note.guid).not.toContain('$');
      questions.push(question);
    }
  }
  expect(new Set(questions).size).toBe(questions.length);
});

function loadEdited(from: string, to: string) {
  const folder = mkdtempSync(join(tmpdir(), 'specimen-cards-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('content/cards', folder, { recursive: true });
  const file = join(folder, 'erasure.yaml');
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  return loadLibrary(folder);
}

test('editing a text keeps the ids, and changing an id does not', () => {
  const edited = loadEdited('In Java,', 'In Java 17,');
  expect(edited.notes).not.toEqual(notes);
  expect(edited.fingerprint).toBe(fingerprint);
  expect(loadEdited('erasure-gj:', 'other:').fingerprint).not.toBe(fingerprint);
});

test('an id may not be used in two files', () => {
  expect(() => loadEdited('erasure-gj:', 'mono-item:')).toThrow(/erasure.yaml.*mono-item/);
});

test.each([
  ['a: { lesson: erasure#casts, ask: q, why: w }', /clr.yaml, card a.*answer/s],
  ['a: { lesson: erasure#casts, cloze: q, why: w }', /clr.yaml, card a.*needs a deletion/s],
  ['a: { lesson: rasure#casts, ask: q, answer: a, why: w }', /card a.*No such lesson/s],
  ['a: { lesson: erasure#casts, ask: q, answer: a, why: w, tag: x }', /card a.*"tag"/s],
  ['a: {}\na: {}', /clr.yaml.*unique.*line 2/s],
])('the error for %j says where it is', (source, message) => {
  expect(() => readCardFile('clr', source)).toThrow(message);
});
