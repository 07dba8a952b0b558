import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { BlankTag, Template } from '@/app/_code/template';
import { Prose } from '@/app/_ui/prose';
import { AS_TYPED, type FieldsProps } from './answer-fields';

const fieldIdOf = (index: number): string => `blank-${index}`;
const focusField = (index: number): void => document.getElementById(fieldIdOf(index))?.focus();

/** A dictionary may be as wide as the page, so the fields are below the template, which mirrors them. */
export function BlanksFields(props: FieldsProps<'blanks'>): ReactNode {
  const { input, draft, isInvalid, onChange } = props;
  const [active, setActive] = useState<number | null>(null);
  const nextEmptyAfter = (index: number): number =>
    input.blanks.findIndex((_, other) => other > index && !draft.fields[other]?.trim());

  /** Enter would otherwise hand in an answer that is half done. */
  function moveOnEnter(event: KeyboardEvent, index: number): void {
    if (event.key !== 'Enter' || nextEmptyAfter(index) < 0) return;
    event.preventDefault();
    focusField(nextEmptyAfter(index));
  }

  return (
    <fieldset aria-describedby="prompt" className="min-w-0 space-y-3">
      <legend className="font-medium">{input.label}</legend>
      {input.template.length > 0 && (
        <Template input={input} fields={draft.fields} active={active} onPick={focusField} />
      )}
      <div className="grid items-center gap-x-3 gap-y-1.5 sm:grid-cols-[auto_minmax(0,1fr)]">
        {input.blanks.map(({ tag, label }, index) => (
          <div key={tag} className="contents">
            <label htmlFor={fieldIdOf(index)} className="relative text-sm">
              <BlankTag tag={tag} /> <Prose text={label} />
            </label>
            <input
              {...AS_TYPED}
              id={fieldIdOf(index)}
              enterKeyHint={nextEmptyAfter(index) < 0 ? 'go' : 'next'}
              aria-invalid={isInvalid}
              value={draft.fields[index] ?? ''}
              onChange={({ target }) =>
                onChange({ ...draft, fields: { ...draft.fields, [index]: target.value } })
              }
              onKeyDown={(event) => moveOnEnter(event, index)}
              onFocus={() => setActive(index)}
              onBlur={() => setActive(null)}
              className={`field w-full min-w-0 py-1.5 font-mono sm:text-sm ${input.short ? 'sm:max-w-32' : ''}`}
            />
          </div>
        ))}
      </div>
    </fieldset>
  );
}
