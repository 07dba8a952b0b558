import type { EditorView } from '@codemirror/view';
import { LoaderCircle, Play } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useSettled } from '@/app/_lib/hooks';
import { Button } from '@/app/_ui/button';
import { STARTERS } from '@/content/examples';
import { LANGUAGES } from '@/content/languages';
import { languageSchema, type Language } from '@/content/presentation';
import type { Problem } from '@/server/playground/schemas';
import type { OpenProgram } from '../_program/use-program';
import { useCheck } from '../_results/requests';
import type { Linking } from './linking';
import { SourceEditor } from './source-editor';
import { Verdict } from './verdict';

const TYPING_PAUSE_MS = 350;

interface EditorPanelProps {
  readonly editing: OpenProgram;
  /** Why the strategy on show refused this very text, if it did. */
  readonly refusal: Problem | null;
  readonly linking: Linking;
  readonly isRunning: boolean;
  readonly onRun: () => void;
}

export function EditorPanel(props: EditorPanelProps): ReactNode {
  const { editing, refusal, linking, isRunning, onRun } = props;
  const { opened, program, edit, open } = editing;
  const viewRef = useRef<EditorView>(null);
  const settled = useSettled(program, TYPING_PAUSE_MS);
  const lastCheck = useCheck(settled);
  const check = settled === program ? lastCheck : null;
  const verdict = check?.data;
  const problem = verdict && (verdict.status === 'refused' ? verdict.problem : refusal);

  /** Text that is the user's own stays, since it may have been pasted before its language was set. */
  function changeLanguage(language: Language): void {
    const isStarter = program.source === STARTERS[program.language];
    if (isStarter) open({ language, source: STARTERS[language] });
    else edit({ ...program, language });
  }

  function show(offset: number): void {
    const view = viewRef.current;
    const anchor = Math.min(offset, view?.state.doc.length ?? 0);
    view?.dispatch({ selection: { anchor }, scrollIntoView: true });
    view?.focus();
  }

  return (
    <section
      aria-label="Editor"
      className="card flex min-h-0 flex-col overflow-hidden max-lg:h-128"
    >
      <div className="panel-bar shrink-0">
        <select
          aria-label="Language"
          value={program.language}
          onChange={({ target }) => changeLanguage(languageSchema.parse(target.value))}
          className="field min-h-9 py-0 text-sm"
        >
          {languageSchema.options.map((language) => (
            <option key={language} value={language}>
              {LANGUAGES[language].name}
            </option>
          ))}
        </select>
        <span aria-hidden className="ml-auto text-muted max-sm:hidden">
          <kbd>Ctrl</kbd> <kbd>Enter</kbd>
        </span>
        <Button
          aria-keyshortcuts="Control+Enter Meta+Enter"
          className="button-primary min-h-9"
          icon={
            isRunning ? (
              <LoaderCircle className="size-4 motion-safe:animate-spin" />
            ) : (
              <Play className="size-4" />
            )
          }
          onClick={onRun}
        >
          Run
        </Button>
      </div>
      <SourceEditor
        key={opened.id}
        firstText={opened.program.source}
        language={program.language}
        problem={problem}
        linking={linking}
        onChange={(source) => edit({ ...program, source })}
        viewRef={viewRef}
      />
      <Verdict check={check} problem={problem} onShow={show} />
    </section>
  );
}
