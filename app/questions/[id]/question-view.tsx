import type { ReactNode } from 'react';
import { Template } from '@/app/_code/template';
import type { RenderedExplanation } from '@/app/_explanation/explanation-panel';
import { drawGraph } from '@/app/_explanation/graph-layout';
import { highlightTranslation } from '@/app/_explanation/highlight-translation';
import { worklistOf } from '@/app/_explanation/worklist';
import { Blocks, RichText } from '@/app/_ui/blocks';
import { OpenInPlayground } from '@/app/playground/open-in-playground';
import type { Explanation, Language } from '@/content/presentation';
import type { Attempt } from '@/server/attempts/schemas';
import { OpenQuestion } from './_answer/open-question';
import { GradedQuestion } from './_graded/graded-question';
import { Result } from './_graded/result';
import { pose } from './pose';

async function render(explanation: Explanation, language: Language): Promise<RenderedExplanation> {
  const { graph, translation, trees = [], steps } = explanation;
  return {
    drawing: graph && drawGraph(graph),
    translation: translation ? await highlightTranslation(translation, language) : null,
    trees,
    steps: steps.map((step, index) => ({
      title: <RichText text={step.title} />,
      body: <Blocks blocks={step.blocks} />,
      lines: step.lines,
      translationLines: step.translationLines ?? [],
      proof: step.proof,
      worklist: worklistOf(step, steps[index - 1]),
    })),
  };
}

interface QuestionViewProps {
  readonly attempt: Attempt;
  /** The way on, once the question is graded. */
  readonly next: ReactNode;
}

/** A question to answer, or its result and explanation. It may stand on any page. */
export async function QuestionView({ attempt, next }: QuestionViewProps): Promise<ReactNode> {
  const { id, keptIn, language, source, prompt } = attempt;
  const question = await pose(attempt);
  if (attempt.state === 'open') return <OpenQuestion question={question} />;
  return (
    <GradedQuestion
      runnable={keptIn && { id, keptIn }}
      program={question.program}
      playground={
        <OpenInPlayground
          program={{ language, source }}
          className="link py-1 text-xs whitespace-nowrap sm:text-sm"
        />
      }
      places={prompt.input.kind === 'places' ? prompt.input.places : []}
      explanation={await render(attempt.explanation, language)}
    >
      <div className="card overflow-hidden">
        <div className="space-y-3 p-4">
          {question.prompt}
          {prompt.input.kind === 'blanks' && <Template input={prompt.input} />}
        </div>
        <Result attempt={attempt} next={next} />
      </div>
    </GradedQuestion>
  );
}
