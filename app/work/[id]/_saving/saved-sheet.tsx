import { Check, CloudOff, LoaderCircle } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { HighlightedProgram } from '@/app/_code/program-panel';
import { useHydrated } from '@/app/_lib/hooks';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { Echo } from '@/app/questions/[id]/_answer/echo';
import { Worksheet } from '@/app/questions/[id]/_answer/worksheet';
import type { Kept, Saving } from './keeper';
import { keeperOf, type CourseQuestion } from './use-keeper';

interface SavedSheetProps {
  readonly question: CourseQuestion;
  /** In place of the question's own. */
  readonly program?: HighlightedProgram;
  readonly kept: Kept;
  readonly isFrozen?: boolean;
  readonly onSubmit: () => void;
  /** The buttons. */
  readonly children: ReactNode;
}

/** A question whose answer is saved as it is typed. */
export function SavedSheet({
  question,
  program = question.program,
  kept,
  isFrozen,
  onSubmit,
  children,
}: SavedSheetProps): ReactNode {
  const isLive = useHydrated() && !isFrozen;
  useEffect(() => keeperOf(question).watch(), [question]);
  return (
    <Worksheet
      question={{ ...question, program }}
      draft={kept.draft}
      onChange={(draft) => isLive && keeperOf(question).change(draft)}
    >
      {({ fields, reading }) => (
        <form
          className="space-y-4"
          onSubmit={(event) => {
            event.preventDefault();
            onSubmit();
          }}
        >
          <fieldset disabled={!isLive} className="min-w-0 space-y-4">
            {fields(false)}
            <Echo reading={reading} />
            <Trouble question={question} saving={kept.saving} />
          </fieldset>
          <div className="flex flex-wrap items-center gap-3">{children}</div>
        </form>
      )}
    </Worksheet>
  );
}

function Trouble({ question, saving }: { question: CourseQuestion; saving: Saving }): ReactNode {
  switch (saving.state) {
    case 'saved':
    case 'saving':
      return null;
    case 'offline':
      return (
        <Alert>
          The server cannot be reached. Keep working: this browser keeps your answers, and sends
          them as soon as it can.
        </Alert>
      );
    case 'refused':
      return <Alert>{saving.message} This browser keeps what you typed.</Alert>;
    case 'closed':
      return <Alert>This question has closed, so your latest change was not saved.</Alert>;
    case 'conflict':
      return (
        <Alert>
          <p>Another tab or device has saved a different answer:</p>
          <pre className="my-2 whitespace-pre-wrap">{saving.stored.answer || '(blank)'}</pre>
          <div className="flex flex-wrap gap-2 text-ink">
            <Button onClick={() => keeperOf(question).takeStored(saving.stored)}>
              Use that one
            </Button>
            <Button onClick={() => keeperOf(question).overwrite(saving.stored)}>
              Keep this one
            </Button>
          </div>
        </Alert>
      );
  }
}

/** Of one answer, or of the worst of several. */
export function SavedState({ kept }: { kept: readonly Kept[] }): ReactNode {
  const states = kept.map(({ saving }) => saving.state);
  const isSaved = states.every((state) => state === 'saved');
  const isStuck = states.some((state) => state !== 'saved' && state !== 'saving');
  const [Icon, text, colour] = isSaved
    ? [Check, 'Saved', 'text-good']
    : isStuck
      ? [CloudOff, 'Not saved', 'text-bad']
      : [LoaderCircle, 'Saving…', 'text-muted'];
  return (
    <span className={`inline-flex min-w-22 items-center gap-1.5 text-sm font-medium ${colour}`}>
      <Icon className="size-4" />
      {text}
    </span>
  );
}
