'use client';
import { Check, RotateCcw } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { useChange } from '@/app/_lib/use-change';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { Prose } from '@/app/_ui/prose';
import { SavedSheet, SavedState } from '../_saving/saved-sheet';
import { keeperOf, useKept, type CourseQuestion } from '../_saving/use-keeper';

export function HomeworkQuestion({ question }: { question: CourseQuestion }): ReactNode {
  const kept = useKept(useMemo(() => [question], [question]));
  const submitting = useChange(async () => {
    const keeper = keeperOf(question);
    const { draft } = keeper.snapshot();
    if (!(await keeper.flush())) return { draft, problem: 'Your answer is not saved yet.' };
    const receipt = await api.responses.submit.mutate({
      id: question.id,
      revision: keeper.revision,
    });
    if (receipt.outcome === 'recorded') return null;
    const problem =
      receipt.outcome === 'unreadable'
        ? receipt.message
        : 'The answer was changed elsewhere, or the homework has closed.';
    return { draft, problem };
  });
  const [own] = kept;
  if (!own) return null;
  // What was said of one draft is not shown against the next.
  const problem = submitting.result?.draft === own.draft && submitting.result.problem;
  return (
    <SavedSheet question={question} kept={own} onSubmit={() => submitting.make()}>
      {problem && (
        <div className="basis-full">
          <Alert>
            <Prose text={problem} /> This did not use up an attempt.
          </Alert>
        </div>
      )}
      <Failure error={submitting.error} />
      <Button
        type="submit"
        className="button-primary"
        busy={submitting.isBusy}
        icon={<Check className="size-4" />}
      >
        Submit
      </Button>
      <SavedState kept={kept} />
    </SavedSheet>
  );
}

interface TryAgainProps {
  readonly setId: string;
  readonly id: string;
  readonly position: number;
  readonly left: number;
}

export function TryAgain({ setId, id, position, left }: TryAgainProps): ReactNode {
  const serving = useChange(
    () => api.papers.tryAgain.mutate({ setId, id }),
    () => `?question=${position}`,
  );
  return (
    <>
      <Button
        className="text-ink"
        busy={serving.isBusy}
        icon={<RotateCcw className="size-4" />}
        onClick={() => serving.make()}
      >
        Try a new program ({left} left)
      </Button>
      <Failure error={serving.error} />
    </>
  );
}
