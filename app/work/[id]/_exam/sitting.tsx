import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { pointsOf } from '@/app/_lib/format';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { answerText, EMPTY_DRAFT } from '@/app/questions/[id]/_answer/draft';
import { posePlainly } from '@/app/questions/[id]/pose-plainly';
import type { Paper } from '@/server/papers/view';
import { SavedSheet, SavedState } from '../_saving/saved-sheet';
import { keeperOf, useKept } from '../_saving/use-keeper';
import { Countdown, useSecondsLeft } from './countdown';
import { HandIn } from './hand-in';
import { useColours } from './use-colours';

interface SittingProps {
  readonly paper: Paper & { stage: 'sitting' };
  /** From 1. */
  readonly first: number;
  readonly deadline: number | null;
  readonly onHandedIn: (paper: Paper) => void;
}

/** It has all the questions at once, so that moving between them needs no connection. */
export function Sitting({ paper, first, deadline, onHandedIn }: SittingProps): ReactNode {
  const questions = useMemo(
    () =>
      paper.questions.map((question) => {
        const { title, outOf, draft: stored } = question;
        return { ...posePlainly(question), title, outOf, stored };
      }),
    [paper],
  );
  const colours = useColours(paper.questions);
  const [index, setIndex] = useState(Math.min(first, questions.length) - 1);
  const heading = useRef<HTMLHeadingElement>(null);
  const kept = useKept(questions);
  const answers = useMemo(
    () => questions.map(({ input }, at) => answerText(input, kept[at]?.draft ?? EMPTY_DRAFT)),
    [questions, kept],
  );
  const seconds = useSecondsLeft(deadline);
  const isTimeUp = seconds === 0;
  // Also when time is given back, which lets in what came too late.
  useEffect(() => {
    for (const question of questions) void keeperOf(question).flush();
  }, [isTimeUp, questions]);

  function open(to: number): void {
    if (to < 0 || to >= questions.length) return;
    flushSync(() => setIndex(to));
    history.replaceState(null, '', `?at=${to + 1}`);
    heading.current?.focus();
  }

  const [question, draft] = [questions[index], kept[index]];
  if (!question || !draft) return null;
  return (
    <>
      <div className="card flex flex-wrap items-center justify-between gap-x-5 gap-y-2 px-3 py-2">
        <nav aria-label="Questions" className="flex grow flex-wrap gap-1.5 max-sm:basis-full">
          {answers.map((answer, at) => {
            const state = kept[at]?.saving.state;
            const isStuck = state !== 'saved' && state !== 'saving';
            const note = isStuck ? 'not saved' : answer.trim() ? 'answered' : 'not answered';
            return (
              <Button
                key={at}
                aria-label={`Question ${at + 1}, ${note}`}
                aria-current={at === index ? 'step' : undefined}
                className={`w-10 px-0 aria-[current]:ring-2 aria-[current]:ring-ink ${NUMBER_LOOKS[note]}`}
                onClick={() => open(at)}
              >
                {at + 1}
              </Button>
            );
          })}
        </nav>
        <SavedState kept={kept} />
        <Countdown seconds={seconds} />
        <HandIn setId={paper.id} {...{ questions, answers, onHandedIn }} />
      </div>
      {isTimeUp && <Alert>Time is up. Your saved answers are being handed in.</Alert>}
      <h2 ref={heading} tabIndex={-1} className="subtitle scroll-mt-32">
        {index + 1}. {question.title}{' '}
        <span className="font-sans text-sm font-normal text-muted">{pointsOf(question.outOf)}</span>
      </h2>
      <SavedSheet
        key={question.id}
        question={question}
        program={colours.get(question.id)}
        kept={draft}
        isFrozen={isTimeUp}
        onSubmit={() => void keeperOf(question).flush()}
      >
        <Button unavailable={index === 0} onClick={() => open(index - 1)}>
          <ArrowLeft className="size-4" />
          Previous
        </Button>
        <Button
          className="button-primary"
          unavailable={index === questions.length - 1}
          onClick={() => open(index + 1)}
        >
          Next
          <ArrowRight className="size-4" />
        </Button>
        {/* The bar above may have scrolled away. */}
        <span aria-hidden className="ml-auto flex items-center gap-3">
          <SavedState kept={[draft]} />
          <Countdown seconds={seconds} />
        </span>
      </SavedSheet>
    </>
  );
}

const NUMBER_LOOKS = {
  answered: 'button-primary',
  'not answered': 'border-dashed',
  'not saved': 'border-bad bg-bad-soft text-bad',
};
