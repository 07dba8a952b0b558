import { useState, type ReactNode } from 'react';
import { LANGUAGES } from '@/content/languages';
import { readDrafts, type Draft } from './drafts';
import type { ExampleGroup } from './examples';
import type { OpenProgram } from './use-program';

const SAVED_AT = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

function titleOf({ program, savedAt }: Draft): string {
  return `${LANGUAGES[program.language].name}, ${SAVED_AT.format(savedAt)}`;
}

interface ExampleMenuProps {
  readonly examples: readonly ExampleGroup[];
  readonly editing: OpenProgram;
}

/** It shows what is open until that is changed, so the arrow keys go from one example to the next. */
export function ExampleMenu({ examples, editing }: ExampleMenuProps): ReactNode {
  const [drafts, setDrafts] = useState(readDrafts);
  const refresh = (): void => setDrafts(readDrafts());
  const groups = [
    ...examples.map(({ title, examples }) => ({
      title,
      choices: examples.map((example, index) => ({
        ...example,
        value: `${title} ${index}`,
        open: (): void => editing.open(example.program),
      })),
    })),
    {
      title: 'Your drafts',
      choices: drafts.map((draft) => ({
        title: titleOf(draft),
        program: draft.program,
        value: draft.id,
        open: (): void => editing.openDraft(draft),
      })),
    },
  ].filter(({ choices }) => choices.length > 0);
  const choices = groups.flatMap((group) => group.choices);
  const { language, source } = editing.program;
  const matching = choices.filter(
    ({ program }) => program.language === language && program.source === source,
  );
  const current = matching.find(({ value }) => value === editing.opened.draftId) ?? matching[0];

  return (
    <select
      aria-label="Examples and drafts"
      value={current?.value ?? ''}
      onFocus={refresh}
      onPointerDown={refresh}
      onChange={({ target }) => choices.find(({ value }) => value === target.value)?.open()}
      className="field min-h-10 w-0 grow py-0 text-sm sm:w-72"
    >
      <option value="" disabled>
        Open an example…
      </option>
      {groups.map(({ title, choices }) => (
        <optgroup key={title} label={title}>
          {choices.map(({ title, value }) => (
            <option key={value} value={value}>
              {title}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
