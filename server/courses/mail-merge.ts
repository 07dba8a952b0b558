import { stringify } from 'csv-stringify/sync';
import type { Person } from './people';

const COLUMNS = [
  { key: 'name', header: 'Name' },
  { key: 'email', header: 'Email' },
  { key: 'studentId', header: 'Student ID' },
  { key: 'login', header: 'Login' },
  { key: 'section', header: 'Section' },
  { key: 'role', header: 'Role' },
  { key: 'link', header: 'Link' },
] satisfies { key: keyof Person; header: string }[];

/** The invitations that are still open. Without the BOM, Excel would garble accents. */
export function mailMergeCsv(people: readonly Person[]): string {
  return stringify(
    people.filter(({ link }) => link !== null),
    {
      columns: COLUMNS,
      header: true,
      bom: true,
      record_delimiter: 'windows',
      quoted_string: true,
      escape_formulas: true,
    },
  );
}
