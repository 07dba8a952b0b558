import type { ReactNode } from 'react';
import { CheckField, SelectField } from '@/app/_ui/labelled';
import {
  correctionsSchema,
  roleSchema,
  SEPARATOR_NAMES,
  type Corrections,
  type Layout,
  type Role,
} from '@/server/anki/layout';

const ROLE_LABELS: Record<Role, string> = {
  front: 'Front',
  back: 'Back',
  tags: 'Tags',
  deck: 'Deck, as a tag',
  notetype: 'Anki note type',
  guid: 'Unique id (guid)',
  ignore: 'Leave out',
};

interface LayoutFormProps {
  /** As the server last read the file. `corrections` may be ahead of it. */
  readonly layout: Layout;
  readonly corrections: Corrections;
  readonly onChange: (corrections: Corrections) => void;
}

export function LayoutForm({ layout, corrections, onChange }: LayoutFormProps): ReactNode {
  const { separator, hasHeader, isHtml } = { ...layout, ...corrections };
  const roles = layout.columns.map(({ role }, at) => corrections.roles?.[at] ?? role);
  const separators = Object.entries<string>(SEPARATOR_NAMES);
  return (
    <section aria-label="How the file is read" className="card space-y-4 p-5">
      <h2 className="subtitle">How the file is read</h2>
      <div className="grid gap-4 sm:grid-cols-2">
        <SelectField
          label="Separator"
          value={separator}
          onChange={({ target }) =>
            onChange(
              correctionsSchema.parse({ isHtml: corrections.isHtml, separator: target.value }),
            )
          }
        >
          {!separators.some(([, known]) => known === separator) && (
            <option disabled>{separator}</option>
          )}
          {separators.map(([name, character]) => (
            <option key={name} value={character}>
              {name}
            </option>
          ))}
        </SelectField>
        <div className="self-end">
          <CheckField
            label="A header row names the columns"
            checked={hasHeader}
            onChange={({ target }) => onChange({ ...corrections, hasHeader: target.checked })}
          />
          <CheckField
            label="The cells are HTML"
            checked={isHtml}
            onChange={({ target }) => onChange({ ...corrections, isHtml: target.checked })}
          />
        </div>
        {layout.columns.map(({ name, sample }, at) => (
          <SelectField
            key={at}
            label={name}
            className="wrap-anywhere"
            hint={sample && `Such as “${sample}”`}
            value={roles[at]}
            onChange={({ target }) =>
              onChange({ ...corrections, roles: roles.with(at, roleSchema.parse(target.value)) })
            }
          >
            {roleSchema.options.map((role) => (
              <option key={role} value={role}>
                {ROLE_LABELS[role]}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
    </section>
  );
}
