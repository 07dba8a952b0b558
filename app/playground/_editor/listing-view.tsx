import { EditorState } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { useMemo, useRef, type ReactNode } from 'react';
import type { Listing, ListingOrder } from '@/server/playground/schemas';
import { CodeView } from './code-view';
import type { Linking } from './linking';
import { LISTING_MODES } from './modes';

type LinkedLines = Extract<Listing, { status: 'listed' }>['lines'];

interface ListingViewProps {
  readonly label: string;
  readonly stage: ListingOrder['stage'];
  readonly lines: LinkedLines;
  readonly linking: Linking;
}

/** It has a caret, so that the keyboard can point at a row. The gutter has the source's numbers. */
export function ListingView({ label, stage, lines, linking }: ListingViewProps): ReactNode {
  const viewRef = useRef<EditorView>(null);
  // A literal may hold a line break, which would put every later row out of step.
  const text = useMemo(
    () => lines.map((line) => line.text.replace(/[\r\n]/g, '↵')).join('\n'),
    [lines],
  );
  const extensions = useMemo(
    () => [
      LISTING_MODES[stage],
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0', inputmode: 'none' }),
      lineNumbers({ formatNumber: (row) => `${lines[row - 1]?.sourceLine ?? ''}` }),
      EditorState.transactionExtender.of(({ selection, newDoc }) => {
        const line = selection && lines[newDoc.lineAt(selection.main.head).number - 1]?.sourceLine;
        return line ? { effects: EditorView.announce.of(`From line ${line}`) } : null;
      }),
    ],
    [label, stage, lines],
  );
  return (
    <CodeView
      {...{ text, extensions, linking, viewRef }}
      sourceLineOf={(row) => lines[row - 1]?.sourceLine ?? null}
    />
  );
}
