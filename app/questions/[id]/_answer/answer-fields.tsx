import type { KeyboardEvent, ReactNode } from 'react';
import { Prose } from '@/app/_ui/prose';
import type { Input } from '@/content/presentation';
import type { Draft } from './draft';

export interface FieldsProps<Kind extends Input['kind']> {
  readonly input: Extract<Input, { kind: Kind }>;
  readonly draft: Draft;
  readonly isInvalid: boolean;
  readonly onChange: (draft: Draft) => void;
}

/** A phone would otherwise turn `u8` into `U8`. */
export const AS_TYPED = {
  autoCapitalize: 'off',
  autoComplete: 'off',
  autoCorrect: 'off',
  spellCheck: false,
};

export const OPTION_ROW =
  'flex flex-wrap items-center gap-x-4 rounded-lg border border-line px-3 has-checked:border-accent has-checked:bg-accent-soft';

function submitOnControlEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
}

export function TextField({ input, draft, isInvalid, onChange }: FieldsProps<'text'>): ReactNode {
  const field = {
    ...AS_TYPED,
    id: 'answer',
    value: draft.typed ?? '',
    'aria-describedby': 'prompt answer-hint',
    'aria-invalid': isInvalid,
    onChange: ({ target }: { target: { value: string } }): void =>
      onChange({ ...draft, typed: target.value }),
  };
  return (
    <div className="space-y-2">
      <label htmlFor="answer" className="block font-medium">
        {input.label}
      </label>
      {input.multiline ? (
        <textarea
          {...field}
          rows={5}
          onKeyDown={submitOnControlEnter}
          className="field block field-sizing-content max-h-96 min-h-36 w-full font-mono"
        />
      ) : (
        <input {...field} className="field w-full font-mono" />
      )}
      <p id="answer-hint" className="text-sm leading-relaxed text-muted">
        <Prose text={input.hint} />
      </p>
    </div>
  );
}

export function ChoiceFields(props: FieldsProps<'choice'>): ReactNode {
  const { input, draft, isInvalid, onChange } = props;
  const chosen = draft.chosen?.[0];
  return (
    <fieldset aria-describedby="prompt" className="space-y-2">
      <legend className="font-medium">{input.label}</legend>
      {input.options.map(({ label, field }, option) => (
        <div key={option} className={`min-h-15 ${OPTION_ROW}`}>
          <label className="flex grow cursor-pointer items-center gap-3 py-4">
            <input
              type="radio"
              name="option"
              required
              checked={chosen === option}
              onChange={() => onChange({ ...draft, chosen: [option] })}
              className="size-5 shrink-0 accent-accent"
            />
            {label}
          </label>
          {chosen === option && (
            <label className="flex items-center gap-3 py-2 text-sm">
              {field}
              <input
                {...AS_TYPED}
                inputMode="numeric"
                pattern="\s*\d+\s*"
                title="A whole number"
                required
                aria-invalid={isInvalid}
                value={draft.fields[option] ?? ''}
                onChange={({ target }) =>
                  onChange({ ...draft, fields: { ...draft.fields, [option]: target.value } })
                }
                className="field w-20 font-mono"
              />
            </label>
          )}
        </div>
      ))}
    </fieldset>
  );
}
