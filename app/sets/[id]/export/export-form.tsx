'use client';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { submitting, type Field } from '@/app/_lib/form';
import { useHydrated } from '@/app/_lib/hooks';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { InputField, SelectField } from '@/app/_ui/labelled';
import { Panel } from '@/app/_ui/panel';
import { download } from '@/app/_lib/download';
import type { Format } from '@/server/exports/formats';

const FORMATS: readonly { id: Format; name: string; about: string }[] = [
  {
    id: 'pdf',
    name: 'PDF',
    about: 'Labelled forms to print, and a separate key with worked solutions, in one zip.',
  },
  {
    id: 'moodle',
    name: 'Moodle XML',
    about:
      'Import it into the question bank. Then give a quiz one random question from each category.',
  },
  {
    id: 'qti',
    name: 'QTI 1.2 for Canvas',
    about:
      'Import it as a QTI zip file. The quiz draws one variant of each question for each student.',
  },
  {
    id: 'json',
    name: 'JSON',
    about: 'Every program, prompt, key and explanation, for your own tools.',
  },
];

const USUAL_FORMS = 4;

export function ExportForm({ setId, mostForms }: { setId: string; mostForms: number }): ReactNode {
  const [format, setFormat] = useState<Format>('pdf');
  const isLive = useHydrated();
  const saving = useMutation({
    mutationFn: (field: Field) => {
      const given = ['format', 'forms', 'paper', 'seed'].map((name) => [name, field(name).trim()]);
      const query = new URLSearchParams(given.filter(([, value]) => value !== ''));
      return download(`/api/sets/${setId}/export?${query}`);
    },
  });
  return (
    <Panel
      title="Take this set elsewhere"
      lead="An export draws fresh variants, never those on your students’ papers. A pinned question is the same everywhere, and a dropped one is left out. Every download holds the keys."
    >
      <form
        className="grid items-start gap-x-6 gap-y-4 sm:grid-cols-3"
        onSubmit={submitting((field) => saving.isPending || saving.mutate(field))}
      >
        <fieldset disabled={!isLive} className="col-span-full min-w-0">
          <legend className="mb-2 text-sm font-medium">Format</legend>
          <div className="grid gap-2 sm:grid-cols-2">
            {FORMATS.map(({ id, name, about }) => (
              <label
                key={id}
                className="card flex cursor-pointer gap-3 p-4 text-sm has-checked:bg-accent-soft"
              >
                <input
                  type="radio"
                  name="format"
                  value={id}
                  className="size-5 shrink-0 accent-accent"
                  checked={format === id}
                  onChange={() => setFormat(id)}
                />
                <span>
                  <span className="block font-medium">{name}</span>
                  <span className="text-muted">{about}</span>
                </span>
              </label>
            ))}
          </div>
        </fieldset>
        <InputField
          label={format === 'moodle' || format === 'qti' ? 'Variants of each question' : 'Forms'}
          name="forms"
          {...{ type: 'number', required: true, min: 1, max: mostForms }}
          defaultValue={USUAL_FORMS}
          hint={`At most ${mostForms} for this set.`}
        />
        <InputField
          label="Seed (optional)"
          name="seed"
          {...{ inputMode: 'numeric', autoComplete: 'off' }}
          hint="To repeat an export, copy the seed from its file’s name."
        />
        {format === 'pdf' && (
          <SelectField label="Paper" name="paper">
            <option value="a4">A4</option>
            <option value="letter">US Letter</option>
          </SelectField>
        )}
        <div className="col-span-full flex flex-wrap items-center gap-4">
          <Button
            type="submit"
            className="button-primary"
            busy={saving.isPending}
            icon={<Download className="size-4" />}
          >
            Download
          </Button>
          <p role="status" className="min-w-0 text-sm wrap-anywhere text-muted">
            {saving.isPending && 'Drawing the variants. A large export can take a minute.'}
            {saving.data && <span className="text-good">Saved as {saving.data}.</span>}
          </p>
        </div>
      </form>
      {saving.error && <Alert>{saving.error.message}</Alert>}
    </Panel>
  );
}
