'use client';
import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState, useTransition, type ReactNode } from 'react';
import { api, messageOf } from '@/app/_lib/client';
import { useHydrated } from '@/app/_lib/hooks';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { Prose } from '@/app/_ui/prose';
import type { Input } from '@/content/presentation';
import { ChoiceFields, TextField } from './answer-fields';
import { answerText, EMPTY_DRAFT, loadDraft, saveDraft, type Draft } from './draft';
import { Echo } from './echo';

interface AnswerFormProps {
  readonly id: string;
  readonly type: string;
  readonly input: Input;
}

/** The server cannot see a saved draft, so its form is a disabled one that the browser replaces. */
export function AnswerForm(props: AnswerFormProps): ReactNode {
  const isLive = useHydrated();
  return <DraftForm key={`${props.id} ${isLive}`} {...props} isLive={isLive} />;
}

function DraftForm({ id, type, input, isLive }: AnswerFormProps & { isLive: boolean }): ReactNode {
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState(() => (isLive ? loadDraft(id) : null) ?? EMPTY_DRAFT);
  const [isShowingGrade, startTransition] = useTransition();
  const showGrade = (): void => startTransition(() => router.refresh());
  const text = answerText(input, draft);

  const {
    mutate,
    reset,
    isPending,
    error,
    data: receipt,
  } = useMutation({
    mutationFn: (action: 'submit' | 'giveUp') => {
      saveDraft(id, draft);
      return api.attempts[action].mutate({ id, text });
    },
    onSuccess: ({ outcome }) => {
      if (outcome === 'recorded') showGrade();
    },
  });
  const isBusy = isPending || isShowingGrade;

  useEffect(() => {
    // On a touch screen this would raise the keyboard over a program that is yet to be read.
    if (!matchMedia('(pointer: fine)').matches) return;
    const find = (selector: string): HTMLElement | null | undefined =>
      form.current?.querySelector<HTMLElement>(selector);
    (find('input:checked') ?? find('input, textarea'))?.focus({ preventScroll: true });
  }, []);

  function change(next: Draft): void {
    setDraft(next);
    saveDraft(id, next);
    if (!isBusy) reset();
  }

  const fields = { draft, onChange: change, isInvalid: receipt?.outcome === 'unreadable' };
  return (
    <form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) mutate('submit');
      }}
    >
      <fieldset disabled={!isLive} className="min-w-0 space-y-4">
        {input.kind === 'text' ? (
          <TextField input={input} {...fields} />
        ) : (
          <ChoiceFields input={input} {...fields} />
        )}
        {receipt?.outcome === 'unreadable' ? (
          <Alert>
            <Prose text={receipt.message} /> This did not count as your answer.
          </Alert>
        ) : (
          <Echo type={type} text={text} />
        )}
        {error && <Alert>{messageOf(error)} What you typed is kept.</Alert>}
        {receipt?.outcome === 'too-late' && (
          <Alert>
            You have already answered this question, perhaps in another tab, and that answer stands.{' '}
            <button type="button" className="underline" onClick={showGrade}>
              Show it
            </button>
          </Alert>
        )}
        <div className="flex flex-wrap items-center gap-3">
          <Button
            type="submit"
            className="button-primary"
            busy={isBusy}
            icon={<Check className="size-4" />}
          >
            Submit
          </Button>
          <span className="text-xs text-muted pointer-coarse:hidden">
            <kbd>{input.kind === 'text' && input.multiline ? 'Ctrl + Enter' : 'Enter'}</kbd>
          </span>
          <Button
            className="button-quiet ml-auto"
            unavailable={isBusy}
            // The second click of a double click may have been meant for the page before.
            onClick={({ detail: clicks }) => clicks < 2 && mutate('giveUp')}
          >
            Skip and show the answer
          </Button>
        </div>
      </fieldset>
    </form>
  );
}
