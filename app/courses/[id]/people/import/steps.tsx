'use client';
import { useState, type ReactNode } from 'react';
import { formatNumber } from '@/app/_lib/format';
import { Button } from '@/app/_ui/button';
import { Chip } from '@/app/courses/_parts/chip';
import type { Report } from '@/server/roster/import';
import type { Outcome } from '@/server/roster/plan';

const FIRST_ROWS = 50;

/** What needs looking at comes first. */
const OUTCOMES: readonly { outcome: Outcome; label: string; tally: string; colours?: string }[] = [
  { outcome: 'error', label: 'Error', tally: 'with an error', colours: 'bg-bad-soft text-bad' },
  { outcome: 'skipped', label: 'Skipped', tally: 'skipped' },
  {
    outcome: 'update',
    label: 'Updated',
    tally: 'updated',
    colours: 'bg-partial-soft text-partial',
  },
  { outcome: 'add', label: 'New', tally: 'new', colours: 'bg-good-soft text-good' },
  { outcome: 'same', label: 'Unchanged', tally: 'unchanged' },
];

function countOf({ steps }: Report, wanted: Outcome): number {
  return steps.filter(({ outcome }) => outcome === wanted).length;
}

export function peopleIn(report: Report): string {
  const count = countOf(report, 'add') + countOf(report, 'update') + countOf(report, 'same');
  return count === 1 ? '1 person' : `${formatNumber(count)} people`;
}

export function summaryOf(report: Report): string {
  const tallies = OUTCOMES.flatMap(({ outcome, tally }) => {
    const count = countOf(report, outcome);
    return count > 0 ? `${formatNumber(count)} ${tally}` : [];
  });
  return tallies.length > 0 ? `Rows: ${tallies.join(', ')}.` : '';
}

interface StepsProps {
  readonly report: Report;
  readonly leftOut: readonly number[];
  readonly setLeftOut: (lines: number[]) => void;
}

export function Steps({ report, leftOut, setLeftOut }: StepsProps): ReactNode {
  const [shown, setShown] = useState(FIRST_ROWS);
  const rows = OUTCOMES.flatMap((look) =>
    report.steps
      .filter(({ outcome }) => outcome === look.outcome)
      .sort((a, b) => Math.sign(b.notes.length) - Math.sign(a.notes.length))
      .map((step) => ({ ...look, ...step })),
  );
  if (rows.length === 0) return null;
  return (
    <>
      <ol aria-label="Rows" className="divide-y divide-line border-t border-line text-sm">
        {rows.slice(0, shown).map(({ line, outcome, label, colours, text, notes }) => {
          const isOut = leftOut.includes(line);
          const action = isOut ? 'Put back' : 'Leave out';
          return (
            <li key={line} className="flex flex-wrap items-center gap-x-3 py-1.5">
              <span className="w-18 text-muted tabular-nums">Line {line}</span>
              <span className="flex w-24">
                <Chip colours={colours}>{label}</Chip>
              </span>
              <div className="min-w-0 flex-1 wrap-anywhere max-sm:order-last max-sm:basis-full">
                <p>{text}</p>
                {notes.map((note) => (
                  <p key={note} className={outcome === 'error' ? 'text-bad' : 'text-muted'}>
                    {note}
                  </p>
                ))}
              </div>
              {(isOut || outcome !== 'skipped') && (
                <Button
                  className="button-quiet ml-auto min-h-8 px-2"
                  aria-label={`${action} line ${line}`}
                  onClick={() =>
                    setLeftOut(isOut ? leftOut.filter((each) => each !== line) : [...leftOut, line])
                  }
                >
                  {action}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
      {rows.length > shown && (
        <Button onClick={() => setShown(Infinity)}>
          Show all {formatNumber(rows.length)} rows
        </Button>
      )}
    </>
  );
}
