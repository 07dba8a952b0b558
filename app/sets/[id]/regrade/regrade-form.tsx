'use client';
import { useMutation } from '@tanstack/react-query';
import { Check, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { submitting } from '@/app/_lib/form';
import { counted, formatPoints } from '@/app/_lib/format';
import { useChange } from '@/app/_lib/use-change';
import { Alert } from '@/app/_ui/alert';
import { Button } from '@/app/_ui/button';
import { DataTable } from '@/app/_ui/data-table';
import { Failure } from '@/app/_ui/failure';
import { CheckField, SelectField } from '@/app/_ui/labelled';
import { Panel } from '@/app/_ui/panel';
import type { Preview, Scope } from '@/server/gradebook/regrade';
import { itemOptions, type ItemsProps } from './item-options';

export function RegradeForm({ setId, items }: ItemsProps): ReactNode {
  const previewing = useMutation({
    mutationFn: (scope: Scope) => api.gradebook.previewRegrade.mutate({ setId, ...scope }),
  });
  const { data: preview, variables: scope } = previewing;
  const applying = useChange(async (seen: Scope & { digest: string }) => {
    await api.gradebook.regrade.mutate({ setId, ...seen });
    previewing.reset();
  });

  return (
    <Panel
      title="Regrade"
      lead="Grades the stored answers again, as after an upgrade that mends a fault. You see what would change before anything does."
    >
      <form
        className="flex flex-col items-start gap-3"
        onChange={() => previewing.reset()}
        onSubmit={submitting((field) => {
          applying.reset();
          previewing.mutate({ itemId: field('item') || null, solveAgain: field('solve') !== '' });
        })}
      >
        <SelectField label="Questions to regrade" name="item" className="max-w-full">
          <option value="">All of them</option>
          {itemOptions(items)}
        </SelectField>
        <CheckField
          label="Solve the programs again"
          name="solve"
          hint="Works out each key afresh from the program that was served. A key that differs is stored as a new version, beside the old. It takes a while for a large class."
        />
        <Button type="submit" busy={previewing.isPending} icon={<Eye className="size-4" />}>
          Preview the changes
        </Button>
      </form>
      <Failure error={previewing.error ?? applying.error} />
      <p role="status" className="font-medium">
        {preview && summaryOf(preview)}
        {applying.isDone && 'Regraded. The audit log has each change.'}
      </p>
      {preview && <Changes preview={preview} />}
      {preview && scope && preview.revisions.length > 0 && (
        <Button
          className="button-primary"
          busy={applying.isBusy}
          icon={<Check className="size-4" />}
          onClick={() => applying.make({ ...scope, digest: preview.digest })}
        >
          Apply these changes
        </Button>
      )}
    </Panel>
  );
}

function summaryOf({ examined, revisions, totals }: Preview): string {
  const looked = `Looked at ${counted(examined, 'question')} on all papers.`;
  if (revisions.length === 0) return `${looked} Nothing would change.`;
  return `${looked} ${revisions.length} would change, and with them ${counted(totals.length, 'total')}.`;
}

function Changes({ preview: { revisions, totals, unsolvable } }: { preview: Preview }): ReactNode {
  const percent = (score: number): string => `${Math.round(score * 100)}%`;
  const code = 'font-mono text-xs whitespace-pre-wrap';
  return (
    <>
      {unsolvable.length > 0 && (
        <Alert>
          These programs no longer have one right answer, and keep their old keys. Override their
          marks, or drop the question:{' '}
          {unsolvable.map(({ person, position }) => `question ${position} of ${person}`).join('; ')}
          .
        </Alert>
      )}
      {totals.length > 0 && (
        <DataTable
          label="Totals that would change"
          headings={['Learner', 'Points now', 'Points after']}
        >
          {totals.map(({ person, points }, index) => (
            <tr key={index}>
              <th scope="row">{person}</th>
              <td>{formatPoints(points.from ?? 0)}</td>
              <td className="font-semibold">{formatPoints(points.to ?? 0)}</td>
            </tr>
          ))}
        </DataTable>
      )}
      {revisions.length > 0 && (
        <DataTable
          label="Answers that would change"
          headings={['Learner', 'Question', 'Their answer', 'Old key', 'New key', 'Score']}
        >
          {revisions.map(({ person, position, answer, key, score, ...rest }, index) => (
            <tr key={index} className="align-top">
              <th scope="row">{person}</th>
              <td>
                {position}
                {rest.try > 1 && `, attempt ${rest.try}`}
              </td>
              <td className={code}>{answer}</td>
              <td className={code}>{key?.from}</td>
              <td className={code}>{key?.to}</td>
              <td className="whitespace-nowrap">
                {score ? `${percent(score.from)} → ${percent(score.to)}` : 'Not graded yet'}
              </td>
            </tr>
          ))}
        </DataTable>
      )}
    </>
  );
}
