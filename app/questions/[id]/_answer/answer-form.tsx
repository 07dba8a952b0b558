import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useRef, useTransition, type ReactNode } from 'react';
import { api, messageOf } from '@/app/_lib/client';
import { focusUnlessTouch } from '@/app/_lib/focus';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { Prose } from '@/app/_ui/prose';
import type { Input } from '@/content/presentation';
import { answerText, saveDraft, type Draft } from './draft';
import { Echo } from './echo';
import type { FormParts } from './worksheet';

interface AnswerFormProps extends FormParts {
  readonly id: string;
  readonly input: Input;
  readonly draft: Draft;
  readonly isLive: boolean;
}

export function AnswerForm(props: AnswerFormProps): ReactNode {
  const { id, input, draft, fields, reading, isLive } = props;
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const [isShowingGrade, startTransition] = useTransition();
  const showGrade = (): void => startTransition(() => router.refresh());
  const text = answerText(input, draft);

  const sending = useMutation({
    mutationFn: ({ action }: { action: 'submit' | 'giveUp'; draft: Draft }) => {
      saveDraft(id, draft);
      return api.attempts[action].mutate({ id, text });
    },
    onSuccess: ({ outcome }) => {
      if (outcome === 'recorded') showGrade();
    },
  });
  const send = (action: 'submit' | 'giveUp'): void => sending.mutate({ action, draft });
  const isBusy = sending.isPending || isShowingGrade;
  // What the server said of one draft is not shown against the next.
  const { data: receipt, error } = sending.variables?.draft === draft ? sending : {};
  const isMultiline = input.kind === 'text' ? input.multiline : draft.typed !== null;

  useEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined =>
      form.current?.querySelector<HTMLElement>(selector);
    focusUnlessTouch(find('input:checked') ?? find('input, textarea'), { preventScroll: true });
  }, []);

  return (
    <form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) send('submit');
      }}
    >
      <fieldset disabled={!isLive} className="min-w-0 space-y-4">
        {fields(receipt?.outcome === 'unreadable')}
        {receipt?.outcome === 'unreadable' ? (
          <Alert>
            <Prose text={receipt.message} /> This did not count as your answer.
          </Alert>
        ) : (
          <Echo reading={reading} />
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
            <kbd>{isMultiline ? 'Ctrl + Enter' : 'Enter'}</kbd>
          </span>
          <Button
            className="button-quiet ml-auto"
            unavailable={isBusy}
            // The second click of a double click may have been meant for the page before.
            onClick={({ detail: clicks }) => clicks < 2 && send('giveUp')}
          >
            Skip and show the answer
          </Button>
        </div>
      </fieldset>
    </form>
  );
}
