/** The PDFs are read back with PDF.js, which shares no code with what wrote them. */
import { loadCompiler } from '@specimen/compiler';
import { getDocumentProxy } from 'unpdf';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { generateVariant, questionTypes } from '../../content';
import { printForms, printKey } from '../exports/pdf';

const compiler = await loadCompiler();
const items = [];
for (const { id } of questionTypes) {
  const variants = [
    await generateVariant(compiler, id, 1, 1),
    await generateVariant(compiler, id, 1, 3),
  ];
  items.push({ type: id, level: 3, points: 2, variants });
}
const set = { title: 'Midterm', seed: 987654321, forms: 2, items };
const only = (type, changes = {}) => ({
  ...set,
  items: items.filter((item) => item.type === type),
  ...changes,
});

const squeezed = (text) => text.replace(/\s/g, '');

async function read(bytes) {
  const document = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const pieces = (await page.getTextContent()).items.filter(({ str }) => str.trim());
    const [, , width, height] = page.view;
    pages.push({ width, height, pieces, text: squeezed(pieces.map(({ str }) => str).join('')) });
  }
  return pages;
}

const textOf = (pages) => pages.map(({ text }) => text).join('');
const labelled = (pages, label) =>
  pages.filter(({ text }) => text.includes(squeezed(`${label} · Page`)));

/** Each line after its number, and then the tags of its places. */
function listingOf({ source, prompt }) {
  const tagsOn = (line) => (prompt.input.places ?? []).filter((place) => place.line === line);
  const lines = source
    .trimEnd()
    .split('\n')
    .map((text, index) => [index + 1, text, ...tagsOn(index + 1).map(({ tag }) => tag)].join(''));
  return squeezed(lines.join(''));
}

const proseOf = (text) => squeezed(text.replaceAll('`', ''));

function expectInsideMargins(pages) {
  const outside = pages.flatMap(({ width, height, pieces }) =>
    pieces.filter(({ transform: [, , , , x, y], width: length }) => {
      return x < 49 || x + length > width - 44 || y < 40 || y > height - 36;
    }),
  );
  expect(outside).toEqual([]);
}

afterEach(() => vi.useRealTimers());

describe('the forms', () => {
  test.each([
    ['a4', 595.28],
    ['letter', 612],
  ])('on %s have each program whole, on the page of its question', async (paper, width) => {
    const pages = await read(await printForms(set, paper));
    expect(pages[0].width).toBe(width);
    expectInsideMargins(pages);
    for (const [form, label] of ['Form A', 'Form B'].entries()) {
      const own = labelled(pages, label);
      expect(pages.indexOf(own[0]) % 2, 'a form starts on a new sheet').toBe(0);
      expect(own[0].text).toContain('NameStudentID');
      for (const [index, { text }] of own.entries()) {
        expect(text).toContain(squeezed(`Midterm ${label} · Page ${index + 1} of ${own.length}`));
      }
      for (const { variants } of items) {
        const page = own.find(({ text }) => text.includes(listingOf(variants[form])));
        expect(page?.text).toContain(proseOf(variants[form].prompt.blocks[0].text));
      }
    }
  });

  test('are the same bytes whatever the keys, seeds and explanations are', async () => {
    const secrets = { answer: 'a\nb', key: null, seed: 7, explanation: { graph: null, steps: [] } };
    const blind = items.map((item) => ({
      ...item,
      variants: item.variants.map((variant) => ({ ...variant, ...secrets })),
    }));
    const other = await printForms({ ...set, seed: 1, items: blind }, 'a4');
    expect(Buffer.compare(other, await printForms(set, 'a4'))).toBe(0);
  });

  test('carry the room to answer on to a labelled page if it does not fit', async () => {
    const [item] = only('dictionary-translation').items;
    const variant = structuredClone(item.variants[1]);
    const { blanks } = variant.prompt.input;
    blanks.push(...Array.from('UVWXYZ', (tag) => ({ ...blanks[0], tag })));
    const long = { ...set, forms: 1, items: [{ ...item, variants: [variant] }] };
    const pages = await read(await printForms(long, 'letter'));
    const first = pages.findIndex(({ text }) => text.includes(listingOf(variant)));
    expect(pages[first].text).toContain(proseOf(variant.prompt.blocks[0].text));
    expect(pages[first + 1].text).toContain('Question1,continued');
    expectInsideMargins(pages);
  });
});

describe('the key', () => {
  test('has every answer in its summary, and every step in the solutions', async () => {
    const pages = await read(await printKey(set, 'letter'));
    expectInsideMargins(pages);
    const summaries = textOf(labelled(pages, 'Answers')).split(/AnswerstoForm[AB](?!,)/);
    for (const [form, label] of ['Form A', 'Form B'].entries()) {
      const solutions = labelled(pages, `Solutions to ${label}`);
      const worked = textOf(solutions);
      for (const [index, { variants }] of items.entries()) {
        const { answer, explanation } = variants[form];
        expect(summaries[form + 1]).toContain(squeezed(`${index + 1} ${answer} 2 points`));
        expect(solutions.some(({ text }) => text.includes(listingOf(variants[form])))).toBe(true);
        const expected = [
          ...explanation.steps.map(({ title }) => title),
          ...explanation.steps.flatMap(({ blocks }) =>
            blocks.flatMap(({ rows = [] }) => rows.map((row) => row.join(''))),
          ),
          ...(explanation.translation?.lines ?? []).map(({ parts }) =>
            parts.map(({ text }) => text).join(''),
          ),
        ];
        expect(expected.filter((text) => !worked.includes(proseOf(text)))).toEqual([]);
      }
    }
  });

  test('sets TeX as mathematics, and says what a slip earns', async () => {
    const text = textOf(await read(await printKey(only('mono-blowup'), 'a4')));
    expect(text).toContain('1+2+⋯+n=n(n+1)2=');
    expect(text).not.toMatch(/[\\$]/);
    expect(text).toContain(squeezed('main counts as a generic instance 1'));
  });

  test('works a question that the forms share only once', async () => {
    const [item] = only('erasure-bound').items;
    const pinned = { ...set, items: [{ ...item, variants: [item.variants[0]] }] };
    const pages = await read(await printKey(pinned, 'a4'));
    expect(textOf(labelled(pages, 'Solutions to Form B'))).toContain('ThesameasonFormA');
  });
});

describe.each([
  ['the forms', printForms],
  ['the key', printKey],
])('the file of %s', (_, print) => {
  test('gives the same bytes on another day, after other work', async () => {
    const first = await print(only('mono-blowup'), 'a4');
    await print(only('ghc-dfun', { title: 'Другой' }), 'letter');
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2040-02-03') });
    expect(Buffer.compare(first, await print(only('mono-blowup'), 'a4'))).toBe(0);
  });

  test('sets a title in Latin, Greek or Cyrillic as it is, however long', async () => {
    const title = `Łódź Tiếng Việt Ἑλληνικά Їжак \`x\` $5 or $6 ${'W'.repeat(70)}`;
    const pages = await read(await print(only('erasure-bound', { title, forms: 1 }), 'a4'));
    expect(pages[0].text).toContain(squeezed(title));
    expectInsideMargins(pages);
  });

  test.each(['期末', 'מבחן'])('refuses the title %s, and says why', async (title) => {
    await expect(print({ ...set, title }, 'a4')).rejects.toThrow(
      `The PDF cannot show “${title[0]}” in the title`,
    );
  });
});
