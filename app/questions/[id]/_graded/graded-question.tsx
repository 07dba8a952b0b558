'use client';
import { useMutation } from '@tanstack/react-query';
import { ArrowDown, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { placeSpans } from '@/app/_code/places';
import { ProgramPanel, type HighlightedProgram } from '@/app/_code/program-panel';
import { ExplanationPanel, type RenderedExplanation } from '@/app/_explanation/explanation-panel';
import { api } from '@/app/_lib/client';
import { Button } from '@/app/_ui/button';
import type { Place } from '@/content/presentation';
import { RunPanel } from '../_run/run-panel';
import type { Runnable } from '../_run/symbol-browser';
import { Columns } from '../columns';

interface GradedQuestionProps {
  readonly runnable: Runnable | null;
  readonly program: HighlightedProgram;
  /** The link that opens the program there. */
  readonly playground: ReactNode;
  readonly places: readonly Place[];
  readonly explanation: RenderedExplanation;
  /** The question and its result. */
  readonly children: ReactNode;
}

export function GradedQuestion(props: GradedQuestionProps): ReactNode {
  const { runnable, program, playground, places, explanation, children } = props;
  const [step, setStep] = useState(0);
  const run = useMutation({
    mutationFn: ({ id, keptIn }: Runnable) => api[keptIn].run.mutate({ id }),
  });
  const runButton = runnable && (
    <Button
      className="min-h-9"
      icon={<Play className="size-4 text-accent" />}
      busy={run.isPending}
      onClick={() => run.mutate(runnable)}
    >
      Run
    </Button>
  );
  const actions = (
    <div className="flex items-center gap-4">
      {playground}
      {runButton}
    </div>
  );
  const spansOf = placeSpans(places);
  const panel = (
    <ExplanationPanel
      explanation={explanation}
      source={program.lines}
      spansOf={spansOf}
      index={step}
      onStep={setStep}
    />
  );
  // A translation stands beside a source of its own, and so needs the width of the page.
  const isWide = explanation.translation !== null;
  const lit = isWide ? undefined : explanation.steps[step]?.lines;
  return (
    <div className="space-y-5">
      <Columns
        program={<ProgramPanel program={program} lit={lit} spansOf={spansOf} action={actions} />}
      >
        {children}
        {isWide ? (
          <a href="#explanation" className="button w-full max-lg:hidden">
            Step through the explanation
            <ArrowDown className="size-4" />
          </a>
        ) : (
          panel
        )}
      </Columns>
      {isWide && panel}
      {runnable && <RunPanel runnable={runnable} language={program.language} run={run} />}
    </div>
  );
}
