import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { questionTypes } from '@/content';
import { TAGS } from '@/content/tags';
import { LESSONS } from '@/content/teaching/outline';
import { loadLibrary } from '../cards/library';
import { COMPILED_LESSONS } from '../lessons/compiled';
import { openSite } from './support/site';

const SECTIONS = 'problem algorithm example correctness costs real-compiler practice'.split(' ');

const elementsIn = (node) => [node, ...(node.children ?? []).flatMap(elementsIn)];
const named = (lesson, name) => elementsIn(lesson.body).filter(({ tagName }) => tagName === name);
const places = new Set(
  COMPILED_LESSONS.flatMap(({ id, sections }) => [
    id,
    ...sections.map((section) => `${id}#${section.id}`),
  ]),
);

describe('the lessons, as built', () => {
  test('are those of the outline, which covers every tag', () => {
    const ids = LESSONS.map(({ id }) => id);
    expect(COMPILED_LESSONS.map(({ id }) => id)).toEqual(ids);
    expect(readdirSync('content/lessons').sort()).toEqual(ids.toSorted());
    expect(new Set(LESSONS.flatMap(({ tags }) => tags))).toEqual(new Set(Object.keys(TAGS)));
  });

  test.for(COMPILED_LESSONS)('$id has its sections, an exercise and sound links', (lesson) => {
    const ids = lesson.sections.map(({ id }) => id);
    expect(ids.filter((id) => SECTIONS.includes(id))).toEqual(SECTIONS);
    expect(named(lesson, 'lesson-predict')).not.toEqual([]);
    const targets = named(lesson, 'a').map(({ properties: { href } }) =>
      href.startsWith('#') ? lesson.id + href : href.replace('/lessons/', ''),
    );
    expect(targets.filter((target) => !places.has(target))).toEqual([]);
  });

  test('practise every type of question', () => {
    const figures = COMPILED_LESSONS.flatMap(({ figures }) => figures);
    const practised = figures.filter(({ kind }) => kind === 'practice').map(({ type }) => type);
    expect(new Set(practised)).toEqual(new Set(questionTypes.map(({ id }) => id)));
  });

  test('have the section that each card links to', () => {
    const targets = loadLibrary().notes.map(({ lesson }) => lesson);
    expect(targets).not.toEqual([]);
    expect(targets.filter((target) => !places.has(target))).toEqual([]);
  });
});

test('a learner marks lessons as read, and as unread, for themselves alone', async () => {
  const site = await openSite();
  const [{ api }, other] = [await site.guest(), await site.guest()];
  const mark = (lesson: string, isRead = true) => api.lessons.mark.mutate({ lesson, isRead });

  await Promise.all([mark('erasure'), mark('erasure'), mark('foundations')]);
  expect(await api.lessons.read.query()).toEqual(['foundations', 'erasure']);
  expect(await other.api.lessons.read.query()).toEqual([]);

  await other.api.lessons.mark.mutate({ lesson: 'foundations', isRead: false });
  await mark('erasure', false);
  expect(await api.lessons.read.query()).toEqual(['foundations']);
  await expect(mark('cooking')).rejects.toThrow('There is no such lesson.');
});
