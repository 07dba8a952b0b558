'use client';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { placeSpans, type Marking } from '@/app/_code/places';
import { ProgramPanel, type HighlightedProgram } from '@/app/_code/program-panel';
import { useHydrated } from '@/app/_lib/hooks';
import { focusUnlessTouch } from '@/app/_lib/focus';
import type { Input } from '@/content/presentation';
import { Columns } from '../columns';
import { AnswerForm } from './answer-form';
import { answerText, EMPTY_DRAFT, loadDraft, saveDraft, type Draft } from './draft';
import { draftOf, marksOf, withPlaceToggled, type PlacesInput } from './marking';
import { fieldIdOf } from './places-fields';
import { useReading } from './reading';

interface OpenQuestionProps {
  readonly id: string;
  readonly type: string;
  readonly program: HighlightedProgram;
  readonly input: Input;
  /** The question. */
  readonly children: ReactNode;
}

/** The server cannot see a saved draft, so its form is a disabled one that the browser replaces. */
export function OpenQuestion(props: OpenQuestionProps): ReactNode {
  const isLive = useHydrated();
  return <Drafting key={`${props.id} ${isLive}`} {...props} isLive={isLive} />;
}

/** The program and the form show one draft, and either may change it. */
function Drafting(props: OpenQuestionProps & { isLive: boolean }): ReactNode {
  const { id, type, program, input, isLive, children } = props;
  const [draft, setDraft] = useState(() => (isLive ? loadDraft(id) : null) ?? EMPTY_DRAFT);
  const reading = useReading(type, answerText(input, draft));

  function change(next: Draft): void {
    setDraft(next);
    saveDraft(id, next);
  }

  function toggle(index: number): void {
    // The field has to be on the page before it can take the focus.
    flushSync(() => change(withPlaceToggled(draft, index)));
    focusUnlessTouch(document.getElementById(fieldIdOf(index)));
  }

  function markingOf(places: PlacesInput): Marking {
    if (draft.typed === null) return { marks: marksOf(draft), onToggle: toggle };
    return { marks: marksOf(draftOf(places, reading?.readable ? reading.understood : '')) };
  }

  const spansOf = input.kind === 'places' ? placeSpans(input.places, markingOf(input)) : undefined;
  return (
    <Columns program={<ProgramPanel program={program} spansOf={spansOf} />}>
      <div className="card space-y-5 p-5 lg:p-6">
        <div className="text-lg">{children}</div>
        <AnswerForm
          {...{ id, type, input, draft, reading, isLive }}
          source={program.lines}
          onChange={change}
        />
      </div>
    </Columns>
  );
}
