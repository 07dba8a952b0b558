import { useMutation, useQueries } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { Alert } from '@/app/_ui/alert';
import { ConfirmButton } from '@/app/_ui/confirm-button';
import { Failure } from '@/app/_ui/failure';
import { readingQuery, TYPING_PAUSE_MS } from '@/app/questions/[id]/_answer/reading';
import { useSettled } from '@/app/_lib/hooks';
import type { Paper } from '@/server/papers/view';
import { keeperOf, type CourseQuestion } from '../_saving/use-keeper';

interface HandInProps {
  readonly setId: string;
  readonly questions: readonly CourseQuestion[];
  readonly answers: readonly string[];
  readonly onHandedIn: (paper: Paper) => void;
}

function numbersOf(flags: readonly boolean[]): string {
  return flags.flatMap((flag, index) => (flag ? index + 1 : [])).join(', ');
}

export function HandIn({ setId, questions, answers, onHandedIn }: HandInProps): ReactNode {
  const settled = useSettled(answers, TYPING_PAUSE_MS);
  const readings = useQueries({
    queries: questions.map((question, index) => readingQuery(question, settled[index] ?? '')),
  });
  const handing = useMutation({
    async mutationFn() {
      const saved = await Promise.all(questions.map((question) => keeperOf(question).flush()));
      const unsaved = numbersOf(saved.map((isSaved) => !isSaved));
      if (!unsaved) onHandedIn(await api.papers.handIn.mutate({ setId }));
      return unsaved;
    },
  });
  const blank = numbersOf(answers.map((answer) => answer.trim() === ''));
  const unreadable = numbersOf(readings.map(({ data }) => data?.readable === false));

  return (
    <>
      <ConfirmButton
        label="Hand in"
        question="Hand in your exam?"
        busy={handing.isPending}
        onConfirm={() => handing.mutate()}
      >
        <p>You cannot change your answers afterwards.</p>
        {blank && <p className="font-medium text-partial">Not answered: {blank}.</p>}
        {unreadable && (
          <p className="font-medium text-bad">
            Cannot be read, and would score nothing: {unreadable}.
          </p>
        )}
      </ConfirmButton>
      {handing.data && (
        <div className="basis-full">
          <Alert>Nothing was handed in, since these answers were not saved: {handing.data}.</Alert>
        </div>
      )}
      <Failure error={handing.error} />
    </>
  );
}
