import type { ReactNode } from 'react';
import { Alert } from '@/app/_ui/alert';
import { Prose } from '@/app/_ui/prose';
import type { Rejection } from '@/server/sets/pasting/schemas';

interface RejectionViewProps {
  readonly rejection: Rejection;
  readonly onGoTo: (line: number) => void;
}

export function RejectionView({ rejection, onGoTo }: RejectionViewProps): ReactNode {
  const { place, excerpt, notes } = rejection;
  const problem = ({ message, place: at }: Rejection['notes'][number], index = 0): ReactNode => (
    <p key={index}>
      {at && (
        <button
          type="button"
          className="mr-1 cursor-pointer font-semibold underline"
          onClick={() => onGoTo(at.line)}
        >
          Line {at.line}, column {at.column}:
        </button>
      )}
      <Prose text={message} />
    </p>
  );
  return (
    <Alert>
      <div className="space-y-2">
        {problem(rejection)}
        {place && excerpt && <Excerpt line={excerpt} column={place.column} />}
        {notes.map(problem)}
      </div>
    </Alert>
  );
}

/** The line, with the word or the sign at the column marked. */
function Excerpt({ line, column }: { line: string; column: number }): ReactNode {
  const before = Array.from(line)
    .slice(0, column - 1)
    .join('');
  const rest = line.slice(before.length);
  const [marked = ' '] = /^([\p{L}\p{N}_]+|.)/u.exec(rest) ?? [];
  return (
    <pre className="listing rounded bg-surface px-3 py-2 wrap-anywhere whitespace-pre-wrap text-ink">
      {before.trimStart()}
      <mark className="rounded-sm bg-bad text-surface">{marked}</mark>
      {rest.slice(marked.length)}
    </pre>
  );
}
