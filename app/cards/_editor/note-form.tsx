import { keepPreviousData, useQuery, type UseMutationResult } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { api, asLearner, messageOf } from '@/app/_lib/client';
import { focusUnlessTouch } from '@/app/_lib/focus';
import { useHydrated, useSettled } from '@/app/_lib/hooks';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { InputField, Labelled, SelectField } from '@/app/_ui/labelled';
import { Prose } from '@/app/_ui/prose';
import { noteSchema, type NoteText } from '@/content/notes/note';
import type { Draft, Saved } from '@/server/cards/edit';
import { tagsTyped } from '../_browse/operations';
import { BothFaces } from './both-faces';

const FORMAT_HINTS: Record<Draft['format'], string> = {
  markdown: 'Markdown, with code in backticks and maths in dollar signs.',
  html: 'HTML, as it was imported. Write `&lt;` for `<`, and maths as `\\(x^2\\)`.',
};

interface NoteFormProps {
  readonly initial: Draft;
  readonly action: string;
  readonly saving: UseMutationResult<Saved, Error, Draft>;
}

export function NoteForm({ initial, action, saving }: NoteFormProps): ReactNode {
  const { kind, format, front, back } = initial;
  const [text, setText] = useState<NoteText>({ kind, format, front, back });
  const [tags, setTags] = useState(initial.tags.join(' '));
  const frontField = useRef<HTMLTextAreaElement>(null);
  const isLive = useHydrated();
  const isCloze = text.kind === 'cloze';
  const isUnsaved = text.front !== front || text.back !== back;

  useEffect(() => focusUnlessTouch(frontField.current), [isLive]);
  useEffect(() => {
    if (!isUnsaved) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return (): void => window.removeEventListener('beforeunload', warn);
  }, [isUnsaved]);

  function save(): void {
    if (!saving.isPending) saving.mutate({ ...text, tags: tagsTyped(tags) });
  }

  function hideSelection(): void {
    const field = frontField.current;
    if (!field) return;
    const { value, selectionStart: start, selectionEnd: end } = field;
    const used = Array.from(value.matchAll(/\{\{c(\d+)::/g), ([, ordinal]) => Number(ordinal));
    const opening = `{{c${Math.max(0, ...used) + 1}::`;
    field.setRangeText(`${opening}${value.slice(start, end)}}}`, start, end, 'end');
    if (start === end) field.setSelectionRange(start + opening.length, start + opening.length);
    field.focus();
    setText({ ...text, kind: 'cloze', front: field.value });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) save();
  }

  function side(name: 'front' | 'back', label: string, hint?: ReactNode): ReactNode {
    return (
      <Labelled label={label} hint={hint}>
        {(control) => (
          <textarea
            {...control}
            ref={name === 'front' ? frontField : undefined}
            rows={5}
            className="field font-mono"
            value={text[name]}
            onChange={({ target }) => setText({ ...text, [name]: target.value })}
          />
        )}
      </Labelled>
    );
  }

  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
      <form
        className="card p-5"
        onKeyDown={onKeyDown}
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <fieldset disabled={!isLive} className="min-w-0 space-y-4">
          <SelectField
            label="Kind"
            value={text.kind}
            onChange={({ target }) =>
              setText({ ...text, kind: noteSchema.shape.kind.parse(target.value) })
            }
          >
            <option value="basic">Basic: a question and its answer</option>
            <option value="reversed">Both ways: two cards</option>
            <option value="cloze">Cloze: a text with gaps</option>
          </SelectField>
          {side('front', isCloze ? 'Text' : 'Front', <Prose text={FORMAT_HINTS[format]} />)}
          {isCloze && <Button onClick={hideSelection}>Make a gap of the selection</Button>}
          {side('back', isCloze ? 'Extra, shown with the answer' : 'Back')}
          <InputField
            label="Tags"
            hint="Separated by spaces. The tag rust::traits lies within rust."
            autoCapitalize="none"
            value={tags}
            onChange={({ target }) => setTags(target.value)}
          />
          {saving.error && <Alert>{messageOf(saving.error)} What you typed is kept.</Alert>}
          <div className="flex items-center gap-3">
            <Button
              type="submit"
              className="button-primary"
              busy={saving.isPending}
              icon={<Check className="size-4" />}
            >
              {action}
            </Button>
            <kbd className="text-muted pointer-coarse:hidden">Ctrl + Enter</kbd>
          </div>
        </fieldset>
      </form>
      <Preview text={text} />
    </div>
  );
}

function Preview({ text }: { text: NoteText }): ReactNode {
  const settled = useSettled(text, 300);
  const isBlank = settled.front.trim() === '';
  const { data, error } = useQuery({
    queryKey: ['preview', settled],
    queryFn: () => asLearner(() => api.cards.preview.query(settled)),
    enabled: !isBlank,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const cards = isBlank ? [] : (data ?? []);
  return (
    <section aria-labelledby="preview" className="space-y-3">
      <h2 id="preview" className="eyebrow">
        Preview
      </h2>
      {error && <Alert>{messageOf(error)}</Alert>}
      {cards.map((faces, index) => (
        <div key={index} className="card p-5">
          <BothFaces faces={faces} />
        </div>
      ))}
      {cards.length === 0 && (
        <p className="rounded-xl border border-dashed border-edge p-5 text-muted">
          {text.kind === 'cloze'
            ? 'Each gap, written {{c1::like this}}, makes a card.'
            : 'The card appears here as you type.'}
        </p>
      )}
    </section>
  );
}
