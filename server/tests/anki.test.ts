import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import type { Corrections } from '../anki/layout';
import { prepareNotes } from '../anki/prepare';
import { readDeck } from '../anki/read';
import { withDatabase } from '../anki/sqlite';
import { writePackage } from '../anki/write';
import { dateOfDay } from '../study/day';
import { BASIC, CLOZE, packageOf, REVERSED, zstdFrame, type Model } from './support/anki';

const now = new Date('2024-03-01T12:00Z');

async function read(file: string | Uint8Array, corrections: Corrections = {}, name = 'deck') {
  const bytes = typeof file === 'string' ? Buffer.from(file) : file;
  const deck = await readDeck({ name, bytes, corrections, zone: 'America/New_York', now });
  const { candidates, problems, removed } = prepareNotes(deck.notes);
  return {
    candidates,
    notes: candidates.map(({ note }) => note),
    sides: candidates.map(({ note }) => [note.front, note.back]),
    problems: [...deck.problems, ...problems].map(({ place, message }) => `${place}: ${message}`),
    losses: [...deck.losses, ...removed].join('\n'),
  };
}

describe.each(['anki2', 'anki21', 'anki21b'])('a package with collection.%s', (member) => {
  test('keeps the stock note types whole, with the deck as a tag', async () => {
    const file = await packageOf(
      [
        { guid: 'b', fields: ['<code>Vec&lt;T&gt;</code>', '\\(n^2\\)'], tags: ' Rust a::b ' },
        { guid: 'r', fields: ['hundr', 'dog'], model: REVERSED },
        { guid: 'c', fields: ['{{c1::a}} {{c2::b::hint}}', 'more'], model: CLOZE, cards: [{}, {}] },
      ],
      member,
    );
    const { notes, candidates } = await read(file);
    expect(notes.map(({ guid, kind, front, back }) => [guid, kind, front, back])).toEqual([
      ['b', 'basic', '<code>Vec&lt;T&gt;</code>', '\\(n^2\\)'],
      ['r', 'reversed', 'hundr', 'dog'],
      ['c', 'cloze', '{{c1::a}} {{c2::b::hint}}', 'more'],
    ]);
    expect(notes[0]?.tags).toEqual(['languages::old_norse', 'rust', 'a::b']);
    expect(candidates.map(({ ordinals }) => ordinals)).toEqual([[1], [1, 2], [1, 2]]);
  });

  test('carries schedules over, counting days from the date of its creation', async () => {
    const review = { type: 2, queue: 2, due: 70, ivl: 20, factor: 2500, reps: 6, lapses: 1 };
    const cards = [
      review,
      { ...review, queue: -1, data: '{"s":31.5,"d":7.25}' },
      { ...review, odid: 7, odue: 65, due: -100_000 },
      { type: 1, queue: 1, due: Date.parse('2024-03-01T08:00Z') / 1000, reps: 1 },
      { queue: -1 },
    ];
    const notes = cards.map((card, at) => ({ guid: `${at}`, fields: ['q', 'a'], cards: [card] }));
    const rating = `INSERT INTO revlog VALUES (${Date.parse('2024-02-10T20:00Z')}, 2, 3)`;
    const { candidates, losses } = await read(await packageOf(notes, member, rating));
    const schedules = candidates.map(({ carried: [{ memory, suspended } = {}] }) => [
      suspended,
      memory && [dateOfDay(memory.lastDay), dateOfDay(memory.dueDay), memory.stability],
    ]);
    expect(schedules).toEqual([
      [false, ['2024-02-20', '2024-03-11', 20]],
      [true, ['2024-02-10', '2024-03-11', 31.5]],
      [false, ['2024-02-15', '2024-03-06', 20]],
      [false, ['2024-02-29', '2024-02-29', 1]],
      [true, null],
    ]);
    expect(candidates[1]?.carried[0]?.memory).toMatchObject({
      difficulty: 7.25,
      reps: 6,
      lapses: 1,
    });
    expect(losses).toMatch(/history[^]*learning steps[^]*filtered decks/);
  });
});

describe('templates', () => {
  test('a custom note type gives a note for each card, and names what it loses', async () => {
    const model: Model = {
      name: 'Words',
      fields: ['Word', 'Sense', 'Hint', 'Note', 'Source'],
      templates: [
        [
          '<script>go()</script>{{kanji:Word}}{{hint:Hint}}{{tts ja_JP:Word}}',
          '{{FrontSide}}<hr id="answer">{{furigana:Word}}{{#Note}}, {{Note}}{{/Note}}{{^Note}}!{{/Note}}',
        ],
        ['{{text:Sense}} ({{Subdeck}}){{type:Note}}', '{{FrontSide}}<hr id=answer>{{kana:Word}}'],
      ],
    };
    const fields = ['犬[いぬ]', '<b>dog</b>', 'barks', '<br>', 'a book'];
    const { notes, sides, losses } = await read(await packageOf([{ guid: 'g', fields, model }]));
    expect(notes.map(({ guid }) => guid)).toEqual(['g', 'g#2']);
    expect(sides).toEqual([
      ['犬', '<ruby>犬<rt>いぬ</rt></ruby>!<br>barks'],
      ['dog (Old Norse)', 'いぬ'],
    ]);
    expect(losses).toMatch(
      /styling[^]*scripts[^]*speech[^]*typing[^]*hints[^]*no card shows: Source/,
    );
  });

  test('an answer that repeats the question without FrontSide shows it once', async () => {
    const templates: Model['templates'] = [
      ['{{Front}}\n\n{{type:Back}}', '{{Front}}\n\n<hr id=answer>\n\n{{type:Back}}'],
    ];
    const file = await packageOf([
      { guid: 'g', fields: ['q', 'a'], model: { ...BASIC, templates } },
    ]);
    expect((await read(file)).sides).toEqual([['q', 'a']]);
  });

  test('a cloze keeps its heading on the front alone', async () => {
    const question = '<h1>{{Title}}</h1>{{cloze:Text}}{{type:cloze:Text}}';
    const model: Model = {
      ...CLOZE,
      fields: ['Title', 'Text', 'Extra'],
      templates: [[question, `${question}<br>{{Extra}}`]],
    };
    const file = await packageOf([{ guid: 'g', fields: ['T', '{{c1::a}}', 'more'], model }]);
    expect((await read(file)).sides).toEqual([['<h1>T</h1>{{c1::a}}', 'more']]);
  });

  test('scripts and media go, and a note that needed them is skipped', async () => {
    const { sides, problems, losses } = await read(
      await packageOf([
        { guid: '1', fields: ['<b onclick="x()">q</b><script>x()</script>', 'a[sound:a.mp3]'] },
        { guid: '2', fields: ['<img src="map.png">', 'Iceland'] },
        { guid: '3', fields: ['{{c1::image-occlusion:rect:left=.1}}', ''], model: CLOZE },
      ]),
    );
    expect(sides).toEqual([['<b>q</b>', 'a']]);
    expect(problems.join()).toMatch(/Image occlusion.*front is empty without its images/);
    for (const loss of ['scripts', 'audio', 'images', 'occlusion']) expect(losses).toContain(loss);
  });
});

describe('a bad file', () => {
  const one = [{ guid: 'g', fields: ['q', 'a'] }];
  /** Rewrites a field of the central directory's only entry. */
  function declaring(offset: number, value: number, member: Uint8Array) {
    const zip = Buffer.from(zipSync({ 'collection.anki2': member }));
    zip.writeUInt32LE(value, zip.lastIndexOf('PK\x01\x02') + offset);
    return zip;
  }
  const [CRC, SIZE] = [16, 24];
  const endless = `DROP TABLE notes; CREATE VIEW notes AS
    WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT id FROM n`;
  const generated = 'ALTER TABLE cards ADD COLUMN heavy AS (hex(zeroblob(400000000)))';
  const gigabytes = Array.from({ length: 100_000 }, () => 128 * 1024);

  test.each<[string, () => Uint8Array | Promise<Uint8Array>, RegExp]>([
    ['empty', () => new Uint8Array(), /is empty/],
    ['cut short', async () => (await packageOf(one)).subarray(0, 300), /damaged/],
    ['not SQLite', () => zipSync({ 'collection.anki2': Buffer.from('hello') }), /damaged/],
    ['not zstd', () => zipSync({ 'collection.anki21b': Buffer.from('hello') }), /damaged/],
    ['of no notes', () => packageOf([]), /no notes/],
    [
      'with a wrong checksum',
      async () => declaring(CRC, 1, unzipSync(await packageOf(one))['collection.anki2'] as Buffer),
      /damaged/,
    ],
    ['declaring too much', () => declaring(SIZE, 2 ** 31, Buffer.alloc(99)), /more than 128 MB/],
    ['declaring too little', () => declaring(SIZE, 10, Buffer.alloc(2 ** 20)), /damaged/],
    ['a zstd bomb', () => zipSync({ 'collection.anki21b': zstdFrame(gigabytes) }), /than 128 MB/],
    ['an endless view', () => packageOf(one, 'anki2', endless), /damaged/],
    ['a generated column', () => packageOf(one, 'anki2', generated), /damaged/],
    ['another archive', () => zipSync({ 'a.txt': Buffer.from('a') }), /not an Anki package/],
    ['a workbook', () => zipSync({ 'xl/workbook.xml': Buffer.from('') }), /CSV UTF-8/],
    ['Latin-1', () => Buffer.from('Größe,size', 'latin1'), /UTF-8/],
    ['UTF-16', () => Buffer.from('a,b', 'utf16le'), /UTF-8/],
    ['an open quotation', () => Buffer.from('a,b\n\n"c,d\ne,f'), /Line 3 opens a quotation/],
  ])('%s is refused with the cause', async (_, make, message) => {
    await expect(read(await make())).rejects.toThrow(message);
  });

  test('text under the name of a package is not taken for cards', async () => {
    await expect(read('Not found, sorry', {}, 'deck.apkg')).rejects.toThrow(/damaged/);
  });
});

describe('text', () => {
  test.each([
    ['tabs', 'Vec<T>\ta, b\nx;\t"two\nlines"'],
    ['commas and a BOM', '\ufeffVec<T>,"a, b"\r\n\r\n,\r\nx;,"two\r\nlines"\r\n'],
    ['semicolons', 'Vec<T>;a, b\n"x;";"two\nlines"'],
    ["Excel's hint", 'sep=|\nVec<T>|a, b\nx;|"two\nlines"'],
    ['a title and a header', 'My deck,\n\n BACK ,front\n"a, b",Vec<T>\n"two\nlines",x;'],
    ['directives', '#separator:Colon\n#html:false\n# a, remark\nVec<T>:a, b\nx;:"two\nlines"'],
  ])('with %s', async (_, text) => {
    expect((await read(text)).sides).toEqual([
      ['Vec&lt;T&gt;', 'a, b'],
      ['x;', 'two<br>lines'],
    ]);
  });

  test("Anki's own export", async () => {
    const { notes } = await read(
      [
        '#separator:tab\n#html:true\n#tags:all\n#guid column:1\n#notetype column:2',
        '#deck column:3\n#tags column:6',
        'g1\tBasic (and reversed card)\tMy Deck\t<i>q</i>\ta\tx y',
        '"#g2"\tCloze\tDefault\t{{c1::a}} b\t\t',
      ].join('\n'),
    );
    expect(notes).toMatchObject([
      { guid: 'g1', kind: 'reversed', front: '<i>q</i>', tags: ['my_deck', 'all', 'x', 'y'] },
      { guid: '#g2', kind: 'cloze', front: '{{c1::a}} b', back: '', tags: ['all'] },
    ]);
  });

  test('problems name their lines, and a row that begins with # is a card', async () => {
    const text = '#[derive(Eq)],"a\nb"\n\nalone\nq,a,more\nc,d\n';
    const { sides, problems } = await read(text);
    expect(sides.map(([front]) => front)).toEqual(['#[derive(Eq)]', 'q', 'c']);
    expect(problems).toEqual([
      expect.stringMatching(/^Line 5: .*3 cells/),
      'Line 4: Its back is empty.',
    ]);
  });

  test.each([
    ['{{c1::Odin}}, father of Thor\nIn 793, {{c1::f(a,b)}}', '{{c1::Odin}}, father of Thor', ''],
    ['|x| x + 1,adds one\n|x| -x,negates', '|x| x + 1', 'adds one'],
    ['#separator:tab;\ncat;Katze', 'cat', 'Katze'],
    ['Words\nQ,A\ncat,Katze', 'cat', 'Katze'],
    ['Exported,today\nFront,Back\ncat,Katze', 'cat', 'Katze'],
    ['List<a>,"f\n  g"\n<b>bold</b>,x', 'List&lt;a&gt;', 'f<br>\u00a0\u00a0g'],
  ])('the first card of %j', async (text, front, back) => {
    expect((await read(text)).sides[0]).toEqual([front, back]);
  });

  test('a guess can be corrected', async () => {
    const corrections: Corrections = { hasHeader: true, roles: ['ignore', 'back', 'front'] };
    const { sides, losses } = await read('Nr,Deutsch,Englisch\n1,Hund,dog', corrections);
    expect(sides).toEqual([['dog', 'Hund']]);
    expect(losses).toContain('the column “Nr”');
  });
});

test('an export has the rows that Anki expects', async () => {
  const common = { format: 'markdown' as const, tags: ['a', 'b'], back: '`Vec<T>` $n^2$' };
  const notes = [
    { ...common, guid: 'one', kind: 'reversed' as const, front: 'hello' },
    { ...common, guid: 'two', kind: 'cloze' as const, front: '{{c1::a}} {{c3::b}}' },
  ].map((note) => ({ note, modifiedAt: now }));
  const members = unzipSync(await writePackage({ notes, now }));
  expect(Buffer.from(members.media ?? []).toString()).toBe('{}');
  const [rows, cards] = await withDatabase(members['collection.anki2'] ?? null, (db) =>
    db.exec(`SELECT guid, mod, tags, sfld, csum, flds FROM notes ORDER BY id LIMIT 1;
             SELECT due, ord FROM cards ORDER BY due, ord`),
  );
  // 0xaaf4c61d begins the SHA-1 of `hello`.
  const fields = expect.stringMatching(/hello.*<code>Vec&lt;T&gt;<\/code> \\\(n\^2\\\)/s);
  expect(rows?.values).toEqual([
    ['one', now.getTime() / 1000, ' a b ', 'hello', 0xaaf4c61d, fields],
  ]);
  expect(cards?.values.join(' ')).toBe('1,0 1,1 2,0 2,2');
});
