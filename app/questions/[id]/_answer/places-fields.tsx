import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Line } from '@/content/highlight';
import { textOf } from '@/app/_code/lines';
import { PlaceTag } from '@/app/_code/places';
import { api, messageOf } from '@/app/_lib/client';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import type { Place } from '@/content/presentation';
import { AS_TYPED, OPTION_ROW, TextField, type FieldsProps } from './answer-fields';
import { answerText, EMPTY_DRAFT, type Draft } from './draft';
import { draftOf, withPlaceToggled } from './marking';

interface PlacesProps extends FieldsProps<'places'> {
  readonly type: string;
  readonly source: readonly Line[];
}

const CHECKBOX_LABEL = 'flex min-h-11 min-w-0 grow cursor-pointer items-center gap-3 py-1.5';
const CHECKBOX = 'size-5 shrink-0 accent-accent';

export const fieldIdOf = (index: number): string => `place-${index}`;

function PlaceRow(props: PlacesProps & { place: Place; index: number }): ReactNode {
  const { input, source, draft, isInvalid, onChange, place, index } = props;
  const isMarked = draft.chosen?.includes(index) ?? false;
  return (
    <div className={OPTION_ROW}>
      <label className={CHECKBOX_LABEL}>
        <input
          type="checkbox"
          checked={isMarked}
          onChange={() => onChange(withPlaceToggled(draft, index))}
          className={CHECKBOX}
        />
        <PlaceTag place={place} isMarked={isMarked} />{' '}
        <span className="min-w-0 text-sm">
          <code className="mr-1 wrap-anywhere">{place.text}</code>{' '}
          <span className="whitespace-nowrap text-muted">line {place.line}</span>{' '}
          {/* In one column, or to a screen reader, the program is far away. */}
          <code className="block text-xs wrap-anywhere text-muted lg:sr-only">
            {textOf(source[place.line - 1] ?? []).trim()}
          </code>
        </span>
      </label>
      {isMarked && (
        <label className="ml-auto flex min-w-0 items-center gap-3 py-1 text-sm whitespace-nowrap max-sm:grow max-sm:pb-2">
          {input.field}
          <input
            {...AS_TYPED}
            id={fieldIdOf(index)}
            aria-label={`${input.field}, at ${place.tag}`}
            pattern=".*\S.*"
            required
            aria-invalid={isInvalid}
            value={draft.fields[index] ?? ''}
            onChange={({ target }) =>
              onChange({ ...draft, fields: { ...draft.fields, [index]: target.value } })
            }
            className="field w-44 min-w-0 grow py-1 font-mono"
          />
        </label>
      )}
    </div>
  );
}

function PlaceList(props: PlacesProps): ReactNode {
  const { input, draft, onChange } = props;
  const isNone = draft.chosen?.length === 0;
  return (
    <fieldset aria-describedby="prompt places-hint" className="min-w-0 space-y-1.5">
      <legend className="font-medium">{input.label}</legend>
      <p id="places-hint" className="pb-1 text-sm text-muted">
        Mark a place here or in the program, and fill in its field.
      </p>
      {input.places.map((place, index) => (
        <PlaceRow key={index} {...props} place={place} index={index} />
      ))}
      <div className={OPTION_ROW}>
        <label className={`${CHECKBOX_LABEL} text-sm`}>
          <input
            type="checkbox"
            checked={isNone}
            onChange={() => onChange({ ...draft, chosen: isNone ? null : [] })}
            className={CHECKBOX}
          />
          {input.none.label}
        </label>
      </div>
    </fieldset>
  );
}

/** The answer goes along when the learner changes between marking and typing. */
export function PlacesFields(props: PlacesProps): ReactNode {
  const { type, input, draft, onChange } = props;
  const isTyping = draft.typed !== null;
  const toMarks = useMutation({
    async mutationFn(text: string): Promise<Draft | null> {
      if (text.trim() === '') return EMPTY_DRAFT;
      const reading = await api.attempts.read.query({ type, text });
      return reading.readable ? draftOf(input, reading.understood) : null;
    },
    onSuccess: (marked) => marked && onChange(marked),
  });
  const isStuck = toMarks.variables === draft.typed && (toMarks.isError || toMarks.data === null);

  return (
    <div className="space-y-2">
      {isTyping ? (
        <TextField {...props} input={{ ...input, kind: 'text', multiline: true }} />
      ) : (
        <PlaceList {...props} />
      )}
      <Button
        className="button-quiet -ml-2 min-h-8 px-2 text-accent underline underline-offset-2"
        busy={toMarks.isPending}
        onClick={() =>
          draft.typed === null
            ? onChange({ ...draft, typed: answerText(input, draft) })
            : toMarks.mutate(draft.typed)
        }
      >
        {isTyping ? 'Mark the places instead' : 'Type the answer instead'}
      </Button>
      {isTyping && isStuck && (
        <Alert>
          {toMarks.error
            ? messageOf(toMarks.error)
            : 'This text cannot be turned into marks. Correct it or clear it first.'}
        </Alert>
      )}
    </div>
  );
}
