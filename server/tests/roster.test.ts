import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MAX_PEOPLE } from '../courses/change';
import type { Choices } from '../roster/columns';
import { ROSTER_BYTES } from '../roster/limits';
import { readRoster } from '../roster/read';
import { WORKBOOK_LIMITS } from '../tables/workbook';
import { generateWaitingSets } from '../sets/generate';
import { DURING, HOMEWORK, openClassroom } from './support/classroom';
import { openSite } from './support/site';

type File = string | Uint8Array;

/** A person as their fields, and any other row as its kind. */
async function read(file: File, choices: Choices = {}) {
  const { entries } = await readRoster({ bytes: Buffer.from(file), choices });
  return entries.map((entry) =>
    entry.kind === 'person'
      ? Object.values(entry.identity).filter(Boolean).join('|')
      : entry.kind === 'error'
        ? `${entry.line}: ${entry.reason}`
        : entry.kind,
  );
}

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Generics quiz (812)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"Example, Ada",101,00417,aexample,Lab 1,8.50
"King, Zoë, Jr.",102,00418,zking,Lab 2,
"Student, Test",199,,${'5e'.repeat(20)},Lab 1,
`;
const ZOE = 'Zoë Müller|zoe@example.edu|00417';

describe('text', () => {
  test.each([
    ['as it comes', CANVAS],
    [
      'with a BOM, semicolons and CRLF',
      `\uFEFF${CANVAS.replace(/,(?! )/g, ';')
        .replace('.50', ',50')
        .replaceAll('\n', '\r\n')}`,
    ],
    [
      'with tabs, a title and blank rows',
      `Students\n\n${CANVAS.replace(/,(?! )/g, '\t').replaceAll('\n', '\n\t\t\n')}`,
    ],
    [
      'in German',
      CANVAS.replace('Points Possible', 'Mögliche Punkte').replace('Student, Test', 'Teststudent'),
    ],
  ])('a Canvas gradebook %s', async (_, file) => {
    expect(await read(file)).toEqual([
      'skipped',
      'skipped',
      'Ada Example|00417|101|aexample|Lab 1',
      'Zoë King, Jr.|00418|102|zking|Lab 2',
      'skipped',
    ]);
  });

  test.each([
    'First name,Last name,ID number,Email address',
    'Vorname,Name,Matrikelnummer,E-Mail-Adresse',
    'Prénom,Nom,Numéro d’identification,Adresse de courriel',
    'Nombre,Apellido(s),Número de ID,Dirección de correo',
    'GIVEN_NAME,surname ,Student No.,Where to write',
  ])('the header %s', async (header) => {
    expect(await read(`${header}\nZoe\u0308,Müller,="00417",zoe@example.edu`)).toEqual([ZOE]);
  });

  test('without a header, it waits for the columns to be chosen', async () => {
    const file = 'Zoë Müller,Student,zoe@example.edu,00417';
    expect(await read(file)).toEqual([]);
    expect(await read(file, { mapping: { name: 0, email: 2, studentId: 3 } })).toEqual([ZOE]);
  });

  test('each bad row says what is wrong with it', async () => {
    const rows = [
      'A,a@example,1',
      'B,,1.23457E+11',
      ',c@example.edu,3',
      'Total: 9',
      'Doe, E,e@example.edu,5',
      'ZoÃ«,,6',
      'G,,#N/A',
    ];
    const causes = [
      'not an email',
      'Excel has turned',
      'name is needed',
      'no student id or email',
      'more cells',
      'garbled',
      'error',
    ];
    expect(await read(['Name,Email,ID', ...rows].join('\n'))).toEqual(
      causes.map((cause, at) => expect.stringMatching(`^${at + 2}: .*${cause}`)),
    );
  });

  test.each([
    ['windows-1252', Buffer.from('Name\nZo\xEB \x8Aimek-O\x92Neil', 'latin1')],
    ['UTF-16LE', Buffer.from('\uFEFFName\r\nZoë Šimek-O’Neil', 'utf16le')],
  ] as const)('%s is refused until it is named', async (encoding, file) => {
    await expect(read(file)).rejects.toThrow('not text in the UTF-8 encoding');
    expect(await read(file, { encoding })).toEqual(['Zoë Šimek-O’Neil']);
  });
});

/** Laid out as ECMA-376 says, with the list on the second sheet that shows. */
function workbook(rows: string, changes: Record<string, string> = {}) {
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const sheet = (data: string) =>
    `<?xml version="1.0"?>\n<worksheet><sheetData>${data}</sheetData></worksheet>`;
  const parts = {
    'xl/workbook.xml': `<workbook><sheets><sheet name="Old" state="hidden" r:id="a"/><sheet name="Notes" r:id="a"/><sheet name="Class" r:id="b"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('a', 'worksheet', 'worksheets/a.xml')}${link('b', 'worksheet', '/xl/worksheets/b.xml')}${link('c', 'styles', 'styles.xml')}${link('d', 'sharedStrings', 'sharedStrings.xml')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellStyleXfs><xf numFmtId="0"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="11"/></cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst><si><t>Name</t></si><si><r><t xml:space="preserve">Zo&#235; </t></r><r><t>Müller</t></r><rPh><t>ゾエ</t></rPh></si></sst>`,
    'xl/worksheets/a.xml': sheet(`<row><c t="str"><v>Read me</v></c></row>`),
    'xl/worksheets/b.xml': sheet(
      `<row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="inlineStr"><is><t>Student ID</t></is></c></row>${rows}`,
    ),
    ...changes,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
const row = (id: string, style = 0) =>
  `<row><c r="B1" t="s"><v>1</v></c><c s="1"/><c s="${style}"><f>A1</f><v>${id}</v></c></row>`;

describe('a workbook', () => {
  test('gives ids as they were meant, or says that Excel has rounded them', async () => {
    expect(
      await read(
        workbook(row('417', 1) + row('1.23456789012E+11', 2) + row('1.23456789012345E+17')),
      ),
    ).toEqual([
      'Zoë Müller|00417',
      'Zoë Müller|123456789012',
      expect.stringMatching(/^6: Excel has turned/),
    ]);
  });

  const sheet = (xml: string) => () => workbook('', { 'xl/worksheets/b.xml': xml });
  test.each([
    ['is cut short', () => workbook(row('1')).slice(0, -30), 'damaged'],
    ['has a sheet cut short', sheet(`<worksheet><sheetData>${row('1')}<row><c/>`), 'damaged'],
    ['nests without end', sheet('<a>'.repeat(100_000)), 'damaged'],
    ['is another kind of zip', () => zipSync({ 'content.xml': strToU8('<a/>') }), 'not an .xlsx'],
    [
      'expands too far',
      sheet(' '.repeat(WORKBOOK_LIMITS.expandedBytes)),
      'expands to more than 32 MB',
    ],
    [
      'has a cell far to the right',
      () => workbook('<row><c r="XFD9"><v>1</v></c></row>'),
      'columns',
    ],
    ['has too many rows', () => workbook(row('1').repeat(MAX_PEOPLE + 200)), 'at most 5000 people'],
  ])('that %s is refused', async (_, make, cause) => {
    await expect(read(make())).rejects.toThrow(cause);
  });
});

describe('an import', async () => {
  const site = await openSite();
  site.clock.now = DURING;

  async function openCourse() {
    const room = await openClassroom(site);
    const { courseId, instructor } = room;
    const upload = (file: string, choices: Choices = {}) => ({
      courseId,
      file: Buffer.from(file).toString('base64'),
      choices,
    });
    return {
      ...room,
      preview: (file: string) => instructor.api.roster.preview.query(upload(file)),
      import: (file: string, choices?: Choices) =>
        instructor.api.roster.import.mutate(upload(file, choices)),
      listed: () =>
        site.db.member.findMany({
          where: { courseId, origin: 'roster' },
          orderBy: { name: 'asc' },
        }),
    };
  }
  const outcomes = ({ steps }: { steps: { outcome: string }[] }) =>
    steps.map(({ outcome }) => outcome);
  const FIRST =
    'Name,Student ID,Email\nAda One,001,a@example.edu\nBo Two,002,b@example.edu\nCy Three,003,c@example.edu\n';

  test('is all or nothing, and gives each learner a link and a paper', async () => {
    const course = await openCourse();
    const setId = await course.publish(await course.draft(HOMEWORK));
    const file = `${FIRST}Di Four,004,A@example.edu`;
    expect(outcomes(await course.preview(file))).toEqual(['add', 'add', 'add', 'error']);
    await expect(course.import(file)).rejects.toThrow('line 5: Line 2 has the same email');
    expect(await course.listed()).toEqual([]);

    await Promise.all([1, 2].map(() => course.import(file, { leftOut: [5] })));
    await generateWaitingSets(site);
    expect(await course.listed()).toMatchObject(
      Array(3).fill({ role: 'learner', userId: null, invitation: expect.any(String) }),
    );
    expect(await site.db.paper.count({ where: { setId } })).toBe(3);
  });

  test('again updates details, and nothing else, and names who has gone', async () => {
    const course = await openCourse();
    await course.import(FIRST);
    const { userId } = await (await openClassroom(site)).enrol('learner');
    await site.db.member.updateMany({
      where: { courseId: course.courseId, studentId: '001' },
      data: { userId, role: 'assistant' },
    });
    const [ada, bo, cy] = await course.listed();

    // Excel has dropped the zeros, and two addresses have changed places.
    const report = await course.import(
      'Name,Student ID,Email\nAda Wed,1,b@example.edu\nBo Two,2,a@example.edu\nDi Four,4,',
    );
    expect(outcomes(report)).toEqual(['update', 'update', 'add']);
    expect(report.unlisted).toEqual([{ id: cy?.id, text: 'Cy Three (003)' }]);
    expect(await course.listed()).toMatchObject([
      { ...ada, name: 'Ada Wed', email: 'b@example.edu' },
      { ...bo, email: 'a@example.edu' },
      { ...cy },
      { name: 'Di Four' },
    ]);
    const canvas = await course.import('Student,ID,SIS Login ID\n"Three, Cy",103,C@example.edu');
    expect(canvas.steps).toMatchObject([
      { outcome: 'update', text: 'Cy Three · 003 · c@example.edu' },
    ]);
  });

  test('takes nobody for somebody else', async () => {
    const course = await openCourse();
    await course.import(FIRST);
    const { memberId: id } = await course.enrol('learner', 'Di Four');
    await site.db.member.update({
      where: { id },
      data: { origin: 'code', email: 'd@example.edu' },
    });
    const rows = [
      'Di Four,004,d@example.edu',
      'Eve Five,005,a@example.edu',
      'Bo Two,002,c@example.edu',
    ];
    const { steps } = await course.preview(['Name,Student ID,Email', ...rows].join('\n'));
    expect(steps).toMatchObject([
      { outcome: 'add' },
      { outcome: 'error', notes: [expect.stringContaining('Ada One has this email')] },
      { outcome: 'error', notes: [expect.stringContaining('Cy Three has the email')] },
    ]);
  });

  test('does not take the numbers of rows for ids', async () => {
    const course = await openCourse();
    await course.import('ID,Name,Email\n1,Ada One,a@example.edu\n2,Ada Two,b@example.edu');
    const reordered = 'ID,Name,Email\n1,Ada Two,b@example.edu\n2,Ada One,a@example.edu';
    expect(outcomes(await course.preview(reordered))).toEqual(['error', 'error']);
  });

  test('takes a full course, and refuses more', async () => {
    const course = await openCourse();
    const people = (count: number) =>
      `Name,ID\n${Array.from({ length: count }, (_, at) => `P ${at},${at}`).join('\n')}`;
    await expect(course.preview('x'.repeat(ROSTER_BYTES + 1))).rejects.toThrow('at most 2 MB');
    await course.import(people(MAX_PEOPLE - 1));
    await expect(course.import('Name\nOne more')).rejects.toThrow('at most 5000 people');
    expect(await site.db.member.count({ where: { courseId: course.courseId } })).toBe(MAX_PEOPLE);
  });
});
