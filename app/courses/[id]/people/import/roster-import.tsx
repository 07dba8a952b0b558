'use client';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { useHydrated } from '@/app/_lib/hooks';
import { newRequestId } from '@/app/_lib/request-id';
import { useChange } from '@/app/_lib/use-change';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { Failure } from '@/app/_ui/failure';
import { Labelled } from '@/app/_ui/labelled';
import Loading from '@/app/_ui/loading';
import { Panel } from '@/app/_ui/panel';
import type { Choices } from '@/server/roster/columns';
import { ROSTER_BYTES, ROSTER_TOO_LARGE } from '@/server/roster/limits';
import { ColumnChoices, EncodingChoice } from './column-choices';
import { Imported, Unlisted } from './imported';
import { peopleIn, Steps, summaryOf } from './steps';

interface Chosen {
  readonly id: string;
  readonly name: string;
  readonly base64: string;
}

async function load(file: File): Promise<Chosen> {
  if (file.size > ROSTER_BYTES) throw new Error(ROSTER_TOO_LARGE);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return { id: newRequestId(), name: file.name, base64 };
}

export function RosterImport({ courseId }: { courseId: string }): ReactNode {
  const { mutate, data: chosen, error } = useMutation({ mutationFn: load });
  const isHydrated = useHydrated();
  return (
    <>
      <Panel
        title="Import a roster"
        lead="A CSV or .xlsx file, such as Canvas’s gradebook export or Moodle’s list of participants. You will see what it does before anything changes. Importing again updates people, and removes nobody."
      >
        <Labelled
          label="Roster file"
          hint={chosen && `Chosen: ${chosen.name}`}
          className="wrap-anywhere"
        >
          {(control) => (
            <input
              {...control}
              type="file"
              accept=".csv,.tsv,.txt,.xlsx"
              disabled={!isHydrated}
              className="w-fit max-w-full text-sm text-transparent file:min-h-10 file:cursor-pointer file:rounded-lg file:border file:border-edge file:bg-surface file:px-4 file:font-medium file:text-ink"
              onChange={({ target }) => {
                if (target.files?.[0]) mutate(target.files[0]);
                // So that the same file can be chosen again, once it has been corrected.
                target.value = '';
              }}
            />
          )}
        </Labelled>
        {error && <Alert>{error.message}</Alert>}
      </Panel>
      {chosen && <Preview key={chosen.id} courseId={courseId} chosen={chosen} />}
    </>
  );
}

function Preview({ courseId, chosen }: { courseId: string; chosen: Chosen }): ReactNode {
  const [choices, choose] = useState<Choices>({});
  const upload = { courseId, file: chosen.base64, choices };
  const {
    data: report,
    error,
    isFetching,
  } = useQuery({
    queryKey: ['roster', chosen.id, choices],
    queryFn: () => api.roster.preview.query(upload),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const importing = useChange(() => api.roster.import.mutate(upload));

  if (importing.result) return <Imported courseId={courseId} report={importing.result} />;
  const mayBeMisread = choices.encoding !== undefined || error?.message.includes('encoding');
  return (
    <>
      <Failure error={error} />
      {mayBeMisread && <EncodingChoice choices={choices} choose={choose} />}
      {!report && !error && <Loading />}
      {report && !error && (
        <>
          <ColumnChoices report={report} choices={choices} choose={choose} />
          <Panel title="Preview">
            <p role="status">{summaryOf(report)}</p>
            {report.obstacle && <Alert>{report.obstacle}</Alert>}
            <Failure error={importing.error} />
            {!report.obstacle && (
              <Button
                className="button-primary"
                busy={isFetching || importing.isBusy}
                icon={<Upload className="size-4" />}
                onClick={() => importing.make()}
              >
                Import {peopleIn(report)}
              </Button>
            )}
            <Unlisted report={report} />
            <Steps
              report={report}
              leftOut={choices.leftOut ?? []}
              setLeftOut={(leftOut) => choose({ ...choices, leftOut })}
            />
          </Panel>
        </>
      )}
    </>
  );
}
