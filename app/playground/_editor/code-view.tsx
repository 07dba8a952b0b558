/** CodeMirror, for the source and for each listing. It draws only the rows that are in view. */
import { defaultKeymap } from '@codemirror/commands';
import { searchKeymap } from '@codemirror/search';
import { Compartment, StateEffect, StateField, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, type DecorationSet } from '@codemirror/view';
import { useEffect, useEffectEvent, useId, useRef, type ReactNode, type RefObject } from 'react';
import { isAmong, oneLine, type Lines, type Linking } from './linking';
import { LOOK } from './look';

const LIT_ROW = Decoration.line({ attributes: { 'data-lit': '' } });
const lightRows = StateEffect.define<readonly number[]>();

const litRows = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }): DecorationSet {
    const rows = effects.find((effect) => effect.is(lightRows))?.value;
    if (!rows) return marks.map(changes);
    return Decoration.set(rows.map((row) => LIT_ROW.range(newDoc.line(row).from)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const settings = new Compartment();

/** Ctrl+Enter is left to the page, which runs the program. */
const KEYS = keymap.of(
  [...defaultKeymap, ...searchKeymap].filter(({ key }) => key !== 'Mod-Enter'),
);

interface CodeViewProps {
  /** Another text makes another view. What is typed goes to `onChange`, and does not come back. */
  readonly text: string;
  readonly extensions: Extension;
  readonly linking: Linking;
  /** Of a row of this view. Both count from 1. */
  readonly sourceLineOf: (row: number) => number | null;
  readonly onChange?: (text: string) => void;
  /** It holds the view while there is one. */
  readonly viewRef: RefObject<EditorView | null>;
}

export function CodeView(props: CodeViewProps): ReactNode {
  const { text, extensions, linking, sourceLineOf, onChange, viewRef } = props;
  const { lit, pinned } = linking;
  const id = useId();
  const parent = useRef<HTMLDivElement>(null);

  const changed = useEffectEvent((now: string) => onChange?.(now));
  const pin = useEffectEvent((row: number) => linking.pin(oneLine(sourceLineOf(row)), id));
  const point = useEffectEvent((row: number | null) =>
    linking.point(row === null ? null : oneLine(sourceLineOf(row))),
  );
  const rowsOf = useEffectEvent((lines: Lines | null): number[] => {
    const rows = Array.from({ length: viewRef.current?.state.doc.lines ?? 0 }, (_, at) => at + 1);
    return rows.filter((row) => isAmong(sourceLineOf(row), lines));
  });

  useEffect(() => {
    const listener = EditorView.updateListener.of(({ state, docChanged, selectionSet }) => {
      if (docChanged) changed(state.doc.toString());
      if (selectionSet) pin(state.doc.lineAt(state.selection.main.head).number);
    });
    const pointer = EditorView.domEventObservers({
      mousemove({ clientY }, { state, documentTop, viewportLineBlocks }) {
        const y = clientY - documentTop;
        const block = viewportLineBlocks.find(({ top, bottom }) => top <= y && y < bottom);
        point(block ? state.doc.lineAt(block.from).number : null);
      },
      mouseleave: () => point(null),
    });
    // CodeMirror adds a style element, which the content security policy allows only with this.
    const nonce = EditorView.cspNonce.of(
      document.querySelector<HTMLElement>('[nonce]')?.nonce ?? '',
    );
    const view = new EditorView({
      doc: text,
      parent: parent.current ?? undefined,
      extensions: [LOOK, KEYS, nonce, litRows, listener, pointer, settings.of([])],
    });
    viewRef.current = view;
    return (): void => view.destroy();
  }, [text, viewRef]);

  useEffect(() => {
    viewRef.current?.dispatch({ effects: settings.reconfigure(extensions) });
  }, [text, viewRef, extensions]);

  useEffect(() => {
    viewRef.current?.dispatch({ effects: lightRows.of(rowsOf(lit)) });
  }, [text, viewRef, lit]);

  useEffect(() => {
    if (viewRef.current && pinned && pinned.by !== id) reveal(viewRef.current, rowsOf(pinned));
  }, [text, viewRef, pinned, id]);

  return (
    <div className="relative min-h-0 grow after:pointer-events-none after:absolute after:inset-0 after:z-300 after:border-accent has-[.cm-content:focus-visible]:after:border-2">
      <div ref={parent} className="listing absolute inset-0" />
    </div>
  );
}

/** Scrolls the view and never the page, which on a phone would take the caret out of sight. */
function reveal(view: EditorView, rows: readonly number[]): void {
  const { scrollDOM: box, state } = view;
  const tops = rows.map((row) => view.lineBlockAt(state.doc.line(row).from).top);
  const room = box.clientHeight - 2 * view.defaultLineHeight;
  const [first] = tops;
  if (
    first === undefined ||
    tops.some((top) => top >= box.scrollTop && top <= box.scrollTop + room)
  ) {
    return;
  }
  box.scrollTo({ top: first - room / 3 });
}
