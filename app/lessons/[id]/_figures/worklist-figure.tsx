'use client';
import { useState, type ReactNode } from 'react';
import type { Drawing } from '@/app/_explanation/drawing';
import type { RenderedStep } from '@/app/_explanation/explanation-panel';
import { GraphText } from '@/app/_explanation/graph-text';
import { GraphView } from '@/app/_explanation/graph-view';
import { Stepper } from '@/app/_explanation/stepper';
import { WorklistView } from '@/app/_explanation/worklist-view';
import { at } from '@/content/kit/lists';
import { Frame } from './frame';

interface WorklistFigureProps {
  readonly title: string;
  readonly drawing: Drawing;
  readonly steps: readonly Pick<RenderedStep, 'title' | 'body' | 'worklist'>[];
}

export function WorklistFigure({ title, drawing, steps }: WorklistFigureProps): ReactNode {
  const [index, setIndex] = useState(0);
  const step = at(steps, index);
  return (
    <Frame
      title={`${title}: step ${index + 1} of ${steps.length}`}
      aside={<Stepper index={index} count={steps.length} onChange={setIndex} takesArrows={false} />}
    >
      <GraphView drawing={drawing} worklist={step.worklist} isWhole />
      {step.worklist && <WorklistView drawing={drawing} worklist={step.worklist} />}
      <div aria-live="polite" aria-atomic className="space-y-2 border-t border-line p-4 text-sm">
        <p className="font-semibold">{step.title}</p>
        {step.body}
      </div>
      <GraphText drawing={drawing} />
    </Frame>
  );
}
