import { history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from '@codemirror/view';
import { useEffect, useMemo, type ReactNode, type RefObject } from 'react';
import type { Language } from '@/content/presentation';
import type { Problem } from '@/server/playground/schemas';
import { CodeView } from './code-view';
import type { Linking } from './linking';
import { SOURCE_MODES } from './modes';

/** Tab is not bound: it leaves the editor, as it leaves any other field. */
const EDITING: Extension = [
  lineNumbers(),
  history(),
  keymap.of(historyKeymap),
  indentOnInput(),
  bracketMatching(),
  highlightSpecialChars(),
  placeholder('Write or paste a program here.'),
  EditorView.contentAttributes.of({ 'aria-label': 'Program', tabindex: '0' }),
];

function diagnosticsOf({ kind, message, range, notes }: Problem, length: number): Diagnostic[] {
  const severity: Diagnostic['severity'] = kind === 'invalid' ? 'error' : 'warning';
  const remarks = [
    { message, range, severity },
    ...notes.map((note) => ({ ...note, severity: 'info' as const })),
  ];
  return remarks.flatMap(({ range, ...remark }) =>
    range
      ? { ...remark, from: Math.min(range.start, length), to: Math.min(range.end, length) }
      : [],
  );
}

interface SourceEditorProps {
  readonly firstText: string;
  readonly language: Language;
  /** While it is `undefined` the text is being checked, and the last marks move along with it. */
  readonly problem: Problem | null | undefined;
  readonly linking: Linking;
  readonly onChange: (source: string) => void;
  readonly viewRef: RefObject<EditorView | null>;
}

export function SourceEditor(props: SourceEditorProps): ReactNode {
  const { firstText, language, problem, viewRef, ...rest } = props;
  const extensions = useMemo(() => [EDITING, SOURCE_MODES[language]], [language]);
  useEffect(() => {
    const view = viewRef.current;
    if (!view || problem === undefined) return;
    const diagnostics = problem ? diagnosticsOf(problem, view.state.doc.length) : [];
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }, [problem, viewRef]);
  return (
    <CodeView
      text={firstText}
      extensions={extensions}
      sourceLineOf={(row) => row}
      viewRef={viewRef}
      {...rest}
    />
  );
}
