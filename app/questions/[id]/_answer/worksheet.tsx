import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { placeSpans, type Marking } from '@/app/_code/places';
import { ProgramPanel, type HighlightedProgram } from '@/app/_code/program-panel';
import { focusUnlessTouch } from '@/app/_lib/focus';
import type { Input, Reading } from '@/content/presentation';
import { Columns } from '../columns';
import { ChoiceFields, TextField } from './answer-fields';
import { BlanksFields } from './blanks-fields';
import { answerText, type Draft } from './draft';
import { draftOf, marksOf, withPlaceToggled, type PlacesInput } from './marking';
import { fieldIdOf, PlacesFields } from './places-fields';
import { useReading } from './reading';

/** A question, ready to be put on a page. */
export interface Posed {
  readonly id: string;
  readonly type: string;
  readonly program: HighlightedProgram;
  readonly input: Input;
  readonly prompt: ReactNode;
}

export interface FormParts {
  readonly fields: (isInvalid: boolean) => ReactNode;
  readonly reading: Reading | undefined;
}

interface WorksheetProps {
  readonly question: Posed;
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
  /** The form around the fields, which decides what becomes of the answer. */
  readonly children: (parts: FormParts) => ReactNode;
}

/** The program and the form show one draft, and either may change it. */
export function Worksheet({ question, draft, onChange, children }: WorksheetProps): ReactNode {
  const { type, program, input, prompt } = question;
  const reading = useReading(question, answerText(input, draft));

  function toggle(index: number): void {
    // The field has to be on the page before it can take the focus.
    flushSync(() => onChange(withPlaceToggled(draft, index)));
    focusUnlessTouch(document.getElementById(fieldIdOf(index)));
  }

  function markingOf(places: PlacesInput): Marking {
    if (draft.typed === null) return { marks: marksOf(draft), onToggle: toggle };
    return { marks: marksOf(draftOf(places, reading?.readable ? reading.understood : '')) };
  }

  function fields(isInvalid: boolean): ReactNode {
    const common = { type, draft, reading, isInvalid, onChange, source: program.lines };
    switch (input.kind) {
      case 'text':
        return <TextField input={input} {...common} />;
      case 'choice':
        return <ChoiceFields input={input} {...common} />;
      case 'places':
        return <PlacesFields input={input} {...common} />;
      case 'blanks':
        return <BlanksFields input={input} {...common} />;
    }
  }

  const spansOf = input.kind === 'places' ? placeSpans(input.places, markingOf(input)) : undefined;
  return (
    <Columns program={<ProgramPanel program={program} spansOf={spansOf} />}>
      <div className="card space-y-5 p-5 lg:p-6">
        <div className="text-lg">{prompt}</div>
        {children({ fields, reading })}
      </div>
    </Columns>
  );
}
