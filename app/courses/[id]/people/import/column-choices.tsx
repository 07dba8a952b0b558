'use client';
import type { ReactNode } from 'react';
import { SelectField } from '@/app/_ui/labelled';
import { Panel } from '@/app/_ui/panel';
import {
  ENCODINGS,
  meaningSchema,
  type Choices,
  type Encoding,
  type Meaning,
} from '@/server/roster/columns';
import type { Report } from '@/server/roster/import';

const LABELS: Record<Meaning, string> = {
  name: 'Full name',
  firstName: 'First name',
  lastName: 'Last name',
  email: 'Email',
  studentId: 'Student id',
  login: 'Login',
  lmsId: 'Canvas id',
  section: 'Section',
};

interface ColumnChoicesProps {
  readonly report: Report;
  readonly choices: Choices;
  readonly choose: (choices: Choices) => void;
}

export function ColumnChoices({ report, choices, choose }: ColumnChoicesProps): ReactNode {
  const { sheets, firstRows, columns } = report;
  const {
    sheet = report.sheet,
    headerLine = report.headerLine,
    mapping = report.mapping,
  } = choices;

  function map(meaning: Meaning, column: string): void {
    // A name comes whole or in parts.
    const rivals: Meaning[] =
      meaning === 'name' ? ['firstName', 'lastName'] : meaning.endsWith('Name') ? ['name'] : [];
    const dropped: string[] = column === '' ? [meaning] : rivals;
    const all = Object.entries({ ...mapping, [meaning]: Number(column) });
    choose({
      ...choices,
      mapping: Object.fromEntries(all.filter(([each]) => !dropped.includes(each))),
    });
  }
  return (
    <Panel title="Columns" lead="Correct whatever was guessed wrong. Other columns are ignored.">
      <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-4">
        {sheets.length > 1 && (
          <SelectField
            label="Sheet"
            className="sm:col-span-2"
            value={sheet}
            onChange={({ target }) => choose({ sheet: Number(target.value) })}
          >
            {sheets.map((name, index) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        <SelectField
          label="Header"
          className={sheets.length > 1 ? 'sm:col-span-2' : 'col-span-full'}
          value={headerLine}
          onChange={({ target }) =>
            choose({
              encoding: choices.encoding,
              sheet: choices.sheet,
              headerLine: Number(target.value),
            })
          }
        >
          <option value={0}>None: the first line is a person</option>
          {firstRows.map(({ line, text }) => (
            <option key={line} value={line}>
              Line {line}: {text}
            </option>
          ))}
        </SelectField>
        {meaningSchema.options.map((meaning) => (
          <SelectField
            key={meaning}
            label={LABELS[meaning]}
            value={mapping[meaning] ?? ''}
            onChange={({ target }) => map(meaning, target.value)}
          >
            <option value="">None</option>
            {columns.map(({ heading, example }, index) => (
              <option key={index} value={index}>
                {heading || `Column ${index + 1}`}
                {example && ` (${example})`}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
    </Panel>
  );
}

export function EncodingChoice({ choices, choose }: Omit<ColumnChoicesProps, 'report'>): ReactNode {
  return (
    <SelectField
      label="Encoding"
      className="max-w-md"
      hint="If the file was saved in another encoding, say which, and check the accents in the preview."
      value={choices.encoding ?? 'UTF-8'}
      onChange={({ target }) => choose({ encoding: target.value as Encoding })}
    >
      {Object.entries(ENCODINGS).map(([label, name]) => (
        <option key={label} value={label}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
