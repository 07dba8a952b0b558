'use client';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { formatDuration } from '@/app/_lib/intervals';
import { Alert } from '@/app/_ui/alert';
import { DataTable } from '@/app/_ui/data-table';
import { formatInstant } from '@/server/courses/dates';
import type { Live } from '@/server/gradebook/live';
import { StageBadge } from '../../badges';
import { PersonCell } from '../../person';

const POLL_MS = 5000;

const GROUPS = {
  'Not started': ['early', 'ready', 'missed'],
  Working: ['sitting', 'working'],
  Finished: ['handed-in', 'marked'],
};

export function LiveView({
  setId,
  zone,
  initial,
}: {
  setId: string;
  zone: string;
  initial: Live;
}): ReactNode {
  const { data, isError } = useQuery({
    queryKey: ['live', setId],
    queryFn: () => api.gradebook.live.query({ setId }),
    initialData: initial,
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
  const [only, setOnly] = useState<readonly string[] | null>(null);
  const learnersIn = (stages: readonly string[] | null): Live['learners'] =>
    data.learners.filter(({ stage }) => stages?.includes(stage) ?? true);

  return (
    <>
      {isError && <Alert>The server cannot be reached, so this is out of date.</Alert>}
      <div role="group" aria-label="Show only" className="grid grid-cols-3 gap-3">
        {Object.entries(GROUPS).map(([name, stages]) => (
          <button
            key={name}
            type="button"
            aria-pressed={only === stages}
            className="card p-3 text-left hover:bg-sunken aria-pressed:border-accent aria-pressed:bg-accent-soft sm:p-4"
            onClick={() => setOnly(only === stages ? null : stages)}
          >
            <span className="title block">{learnersIn(stages).length}</span>{' '}
            <span className="text-sm text-muted">{name}</span>
          </button>
        ))}
      </div>
      <DataTable
        label="Learners"
        headings={['Learner', 'State', 'Answered', 'Time left', 'Last save', 'Started']}
      >
        {learnersIn(only).map((learner) => {
          const {
            id,
            name,
            stage,
            hasAccount,
            ranOutOfTime,
            answered,
            msLeft,
            msSinceSave,
            startedAt,
          } = learner;
          return (
            <tr key={id} className="[&_td]:whitespace-nowrap">
              <PersonCell person={learner}>{name}</PersonCell>
              <td>
                <StageBadge stage={stage} />
                <span className="ml-2 text-xs text-muted">
                  {ranOutOfTime ? 'Time ran out' : !hasAccount && 'Has not joined'}
                </span>
              </td>
              <td>{startedAt && `${answered} of ${data.length}`}</td>
              <td>{msLeft !== null && formatDuration(msLeft)}</td>
              <td>{msSinceSave !== null && `${formatDuration(msSinceSave)} ago`}</td>
              <td className="text-muted">{startedAt && formatInstant(startedAt, zone)}</td>
            </tr>
          );
        })}
      </DataTable>
    </>
  );
}
