import type { ReactNode } from 'react';
import type { Step, Tree } from '@/content/presentation';
import type { Line } from '@/content/highlight';
import { Listing, type SpansOf } from '../_code/listing';
import type { Drawing } from './drawing';
import { GraphText } from './graph-text';
import { GraphView } from './graph-view';
import { Stepper } from './stepper';
import { TranslationView, type HighlightedTranslation } from './translation-view';
import { TreeView } from './tree-view';
import type { Worklist } from './worklist';
import { WorklistView } from './worklist-view';

/** A step whose words and maths the server has already rendered. */
export interface RenderedStep {
  readonly lines: readonly number[];
  readonly translationLines: readonly number[];
  readonly worklist: Worklist | null;
  readonly proof: Step['proof'];
  readonly title: ReactNode;
  readonly body: ReactNode;
}

export interface RenderedExplanation {
  readonly drawing: Drawing | null;
  readonly translation: HighlightedTranslation | null;
  readonly trees: readonly Tree[];
  readonly steps: readonly RenderedStep[];
}

interface ExplanationPanelProps {
  readonly explanation: RenderedExplanation;
  readonly source: readonly Line[];
  readonly spansOf?: SpansOf;
  readonly index: number;
  readonly onStep: (index: number) => void;
}

export function ExplanationPanel(props: ExplanationPanelProps): ReactNode {
  const { explanation, source, spansOf, index, onStep } = props;
  const { drawing, translation, trees, steps } = explanation;
  const step = steps[index];
  if (!step) return null;
  const tree = step.proof && trees[step.proof.tree];
  return (
    <section aria-labelledby="explanation" className="card overflow-hidden">
      <div className="panel-bar">
        <h2 id="explanation" tabIndex={-1} className="eyebrow scroll-mt-4">
          Explanation
        </h2>
        <Stepper index={index} count={steps.length} onChange={onStep} />
      </div>
      {drawing && (
        <div className="border-b border-line">
          <GraphView drawing={drawing} worklist={step.worklist} />
        </div>
      )}
      {translation && (
        <div className="border-b border-line">
          <TranslationView
            source={source}
            spansOf={spansOf}
            translation={translation}
            lit={step.lines}
            alsoLit={step.translationLines}
            height={trees.length > 0 ? 'short' : 'tall'}
          />
        </div>
      )}
      <div className={tree ? 'grid grid-cols-1 lg:grid-cols-2' : undefined}>
        <div
          aria-live="polite"
          aria-atomic
          className="mx-auto w-full max-w-4xl space-y-2 px-4 py-3"
        >
          <div className="flex flex-wrap items-baseline justify-between gap-x-4">
            <h3 className="min-w-0 font-semibold">{step.title}</h3>
            <p className="text-sm text-muted tabular-nums">
              Step {index + 1} of {steps.length}
            </p>
          </div>
          {step.body}
        </div>
        {tree && step.proof && <TreeView tree={tree} progress={step.proof} />}
      </div>
      {!translation && step.lines.length > 0 && (
        // In one column the program is far above, so its lit lines are repeated here.
        <div className="border-t border-line lg:hidden">
          <Listing lines={source} lit={step.lines} spansOf={spansOf} excerpt />
        </div>
      )}
      {drawing && step.worklist && <WorklistView drawing={drawing} worklist={step.worklist} />}
      {drawing && <GraphText drawing={drawing} />}
    </section>
  );
}
