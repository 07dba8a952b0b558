/** Grades as a spreadsheet reads them, and as Canvas and Moodle import them. An empty cell is no mark. */
import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import type { MemberRow } from '../db/database';
import { totalPoints } from '../papers/marks';
import type { Column, Grades } from './grades';

export const csvFormatSchema = z.enum(['plain', 'canvas', 'moodle']);
export type CsvFormat = z.infer<typeof csvFormatSchema>;

type Cell = string | number | null;

const LAYOUTS: Record<CsvFormat, (grades: Grades) => Cell[][]> = { plain, canvas, moodle };

/** Excel needs the BOM to read UTF-8. Canvas does not want it. */
export function gradesCsv(grades: Grades, format: CsvFormat): string {
  return stringify(LAYOUTS[format](grades), {
    bom: format === 'plain',
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
  });
}

function pointsIn(columns: readonly Column[], row: number): Cell[] {
  return columns.map(({ marks }) => marks[row]?.points ?? null);
}

/** Of a single set, it has each question's points too. */
function plain({ members, columns }: Grades): Cell[][] {
  const [only] = columns.length === 1 ? columns : [];
  const questions = (only?.items ?? []).map(
    ({ position, points, dropped }) => `Q${position} (${dropped ? 'dropped' : `out of ${points}`})`,
  );
  const sets = columns.map(({ set, items }) => `${set.title} (out of ${totalPoints(items)})`);
  return [
    ['Name', 'Student ID', 'Email', 'Login', 'Section', 'Joined by', ...sets, ...questions],
    ...members.map(({ name, studentId, email, login, section, origin }, row) => [
      ...[name, studentId, email, login, section, origin],
      ...pointsIn(columns, row),
      ...questions.map((_, item) => only?.marks[row]?.items[item]?.points ?? null),
    ]),
  ];
}

/**
 * An LMS finds a student by address or by name, and whoever joins by code chooses both. So where the
 * course has a roster, such a member matches nobody until the instructor has linked them to it.
 */
function identities(members: readonly MemberRow[]): MemberRow[] {
  const hasRoster = members.some(({ origin }) => origin !== 'code');
  return members.map((member) =>
    hasRoster && member.origin === 'code'
      ? { ...member, name: `${member.name} (joined by code, not linked)`, email: null }
      : member,
  );
}

/** Each differs from the others, since an LMS tells columns apart by title. */
function distinctTitles(columns: readonly Column[], tidy: (title: string) => string): string[] {
  const titles: string[] = [];
  for (const { set } of columns) {
    let title = tidy(set.title);
    for (let copy = 2; titles.includes(title); copy++) title = `${tidy(set.title)} #${copy}`;
    titles.push(title);
  }
  return titles;
}

/** Canvas takes `(12)` at the end for the id of an assignment, and drops a column that is named like a total. */
function canvasTitle(title: string): string {
  return title
    .replace(/\((\d+)\)$/, '[$1]')
    .replace(/(Current|Final) (Score|Points|Grade)/gi, '$1-$2')
    .replace(/Override (Score|Grade|Status)/gi, 'Override-$1');
}

function canvas({ members, columns }: Grades): Cell[][] {
  return [
    [
      'Student',
      'ID',
      'SIS User ID',
      'SIS Login ID',
      'Section',
      ...distinctTitles(columns, canvasTitle),
    ],
    [
      '    Points Possible',
      null,
      null,
      null,
      null,
      ...columns.map(({ items }) => totalPoints(items)),
    ],
    ...identities(members).map(({ name, lmsId, studentId, login, email, section }, row) => [
      ...[name, lmsId, studentId, login ?? email, section],
      ...pointsIn(columns, row),
    ]),
  ];
}

function moodle({ members, columns }: Grades): Cell[][] {
  return [
    [
      'Email address',
      'ID number',
      'Username',
      'Full name',
      ...distinctTitles(columns, (title) => title),
    ],
    ...identities(members).map(({ email, studentId, login, name }, row) => [
      ...[email, studentId, login, name],
      ...pointsIn(columns, row),
    ]),
  ];
}
