'use client';
import { useMutation } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ProgramPanel, type HighlightedProgram } from '@/app/_code/program-panel';
import { ExplanationPanel, type RenderedExplanation } from '@/app/_explanation/explanation-panel';
import { api } from '@/app/_lib/client';
import { Button } from '@/app/_ui/button';
import { RunPanel } from '../_run/run-panel';
import { Columns } from '../columns';

interface GradedQuestionProps {
  readonly id: string;
  readonly program: HighlightedProgram;
  readonly explanation: RenderedExplanation;
  /** The question and its result. */
  readonly children: ReactNode;
}

export function GradedQuestion(props: GradedQuestionProps): ReactNode {
  const { id, program, explanation, children } = props;
  const [step, setStep] = useState(0);
  const run = useMutation({ mutationFn: () => api.attempts.run.mutate({ id }) });
  const runButton = (
    <Button
      className="min-h-9"
      icon={<Play className="size-4 text-accent" />}
      busy={run.isPending}
      onClick={() => run.mutate()}
    >
      Run
    </Button>
  );
  const lit = explanation.steps[step]?.lines;
  return (
    <>
      <Columns program={<ProgramPanel program={program} lit={lit} action={runButton} />}>
        {children}
        <ExplanationPanel
          explanation={explanation}
          source={program.lines}
          index={step}
          onStep={setStep}
        />
      </Columns>
      <RunPanel id={id} run={run} />
    </>
  );
}
