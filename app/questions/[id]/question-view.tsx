import type { ReactNode } from 'react';
import { Template } from '@/app/_code/template';
import type { RenderedExplanation } from '@/app/_explanation/explanation-panel';
import { drawGraph } from '@/app/_explanation/graph-layout';
import { highlightTranslation } from '@/app/_explanation/highlight-translation';
import { worklistOf } from '@/app/_explanation/worklist';
import { Blocks, RichText } from '@/app/_ui/blocks';
import { highlight } from '@/content/highlight';
import type { Explanation, Language } from '@/content/presentation';
import type { Attempt } from '@/server/attempts/schemas';
import { OpenQuestion } from './_answer/open-question';
import { GradedQuestion } from './_graded/graded-question';
import { Result } from './_graded/result';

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
  const { id, type, language, source, prompt } = attempt;
  const program = { language, lines: await highlight(source, language) };
  const question = (
    <div id="prompt">
      <h2 className="sr-only">Question</h2>
      <Blocks blocks={prompt.blocks} />
    </div>
  );
  if (attempt.state === 'open') {
    return (
      <OpenQuestion id={id} type={type} program={program} input={prompt.input}>
        {question}
      </OpenQuestion>
    );
  }
  return (
    <GradedQuestion
      id={id}
      program={program}
      places={prompt.input.kind === 'places' ? prompt.input.places : []}
      explanation={await render(attempt.explanation, language)}
    >
      <div className="card overflow-hidden">
        <div className="space-y-3 p-4">
          {question}
          {prompt.input.kind === 'blanks' && <Template input={prompt.input} />}
        </div>
        <Result attempt={attempt} next={next} />
      </div>
    </GradedQuestion>
  );
}
