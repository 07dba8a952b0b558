'use client';
import { useMutation } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useRef, useState, useTransition, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting } from '@/app/_lib/form';
import { useHydrated } from '@/app/_lib/hooks';
import { newRequestId } from '@/app/_lib/request-id';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { Labelled, SelectField } from '@/app/_ui/labelled';
import { Panel } from '@/app/_ui/panel';
import { LANGUAGES } from '@/content/languages';
import { PASTE_LIMITS } from '@/content/limits';
import type { Language } from '@/content/presentation';
import type { PastedText } from '@/server/sets/pasting/schemas';
import { extensionOf, readProgram, TOO_LARGE } from './read-program';
import { RejectionView } from './rejection-view';

interface PasteFormProps {
  readonly setId: string;
  readonly languages: readonly Language[];
  /** The program whose questions are the children. */
  readonly held: { readonly text: string; readonly language: Language } | null;
  readonly children: ReactNode;
}

export function PasteForm({ setId, languages, held, children }: PasteFormProps): ReactNode {
  const router = useRouter();
  const isLive = useHydrated();
  const field = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useState<PastedText>({ text: held?.text ?? '', language: null });
  const [trouble, setTrouble] = useState<string | null>(null);
  const [isOpening, open] = useTransition();
  const finding = useMutation({
    mutationFn: (pasted: PastedText) =>
      api.sets.paste.mutate({ setId, requestId: newRequestId(), ...pasted }),
    onSuccess(receipt): void {
      if ('pasteId' in receipt) open(() => router.push(`?program=${receipt.pasteId}#questions`));
    },
  });
  const isBusy = finding.isPending || isOpening;
  const isHeld = draft.text === held?.text && [null, held.language].includes(draft.language);
  const rejection = finding.data && 'rejection' in finding.data ? finding.data.rejection : null;

  function change(changed: Partial<PastedText>): void {
    setDraft((old) => ({ ...old, ...changed }));
    setTrouble(null);
    if (!isBusy) finding.reset();
  }

  function find(): void {
    if (draft.text.length > PASTE_LIMITS.bytes) setTrouble(TOO_LARGE);
    else if (!isBusy) finding.mutate(isHeld ? held : draft);
  }

  async function choose(file: File): Promise<void> {
    const read = await readProgram(file, languages);
    if (typeof read === 'string') setTrouble(read);
    else change(read);
  }

  function goTo(line: number): void {
    const lines = draft.text.split('\n');
    const start = lines.slice(0, line - 1).reduce((offset, text) => offset + text.length + 1, 0);
    field.current?.focus();
    field.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }

  return (
    <>
      <Panel
        title="Your own program"
        lead="Specimen finds the questions that can be asked of it, and works out each key and explanation."
      >
        <form
          className="grid items-end gap-3 sm:grid-cols-[1fr_11rem_auto]"
          onSubmit={submitting(find)}
        >
          <Labelled
            label="Program"
            hint={`One file of up to ${PASTE_LIMITS.lines} lines. Learners see it as it stands, comments included.`}
            className="col-span-full"
          >
            {(control) => (
              <textarea
                {...control}
                ref={field}
                required
                disabled={!isLive}
                rows={14}
                wrap="off"
                spellCheck={false}
                autoCapitalize="off"
                autoCorrect="off"
                aria-invalid={rejection !== null}
                value={draft.text}
                onChange={({ target }) => change({ text: target.value })}
                className="field w-full font-mono [font-variant-ligatures:none] [tab-size:4] sm:text-sm"
              />
            )}
          </Labelled>
          <Labelled label="Or choose a file">
            {(control) => (
              <input
                {...control}
                type="file"
                accept={[...languages.map(extensionOf), '.txt'].join()}
                disabled={!isLive}
                className="w-full cursor-pointer text-sm file:mr-3 file:min-h-10.5 file:cursor-pointer file:rounded-lg file:border file:border-edge file:px-4 file:font-medium"
                // Otherwise choosing the same file after mending it would be no change.
                onClick={({ currentTarget }) => (currentTarget.value = '')}
                onChange={({ target: { files } }) => files?.[0] && void choose(files[0])}
              />
            )}
          </Labelled>
          <SelectField
            label="Language"
            disabled={!isLive}
            value={draft.language ?? ''}
            onChange={({ target }) =>
              change({ language: languages.find((one) => one === target.value) ?? null })
            }
          >
            <option value="">Tell from the text</option>
            {languages.map((language) => (
              <option key={language} value={language}>
                {LANGUAGES[language].name}
              </option>
            ))}
          </SelectField>
          <Button
            type="submit"
            className={`min-h-10.5 ${isHeld ? '' : 'button-primary'}`}
            busy={isBusy}
            icon={<Search className="size-4" />}
          >
            Find questions
          </Button>
          <Failure error={finding.error} />
        </form>
        {trouble && <Alert>{trouble}</Alert>}
        {rejection && <RejectionView rejection={rejection} onGoTo={goTo} />}
      </Panel>
      {isHeld && children}
    </>
  );
}
