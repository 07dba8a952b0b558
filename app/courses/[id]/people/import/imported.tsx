'use client';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { api } from '@/app/_lib/client';
import { useChange } from '@/app/_lib/use-change';
import { ConfirmButton } from '@/app/_ui/confirm-button';
import { Failure } from '@/app/_ui/failure';
import { Panel } from '@/app/_ui/panel';
import type { Report } from '@/server/roster/import';
import { MailMergeButton } from '../mail-merge-button';
import { summaryOf } from './steps';

export function Unlisted({ report: { unlisted } }: { report: Report }): ReactNode {
  if (unlisted.length === 0) return null;
  return (
    <div className="rounded-lg bg-partial-soft px-3 py-2 text-sm wrap-anywhere text-partial">
      <h3 className="font-semibold">No longer listed, and still in the course</h3>
      <p>{unlisted.map(({ text }) => text).join(', ')}</p>
    </div>
  );
}

export function Imported({ courseId, report }: { courseId: string; report: Report }): ReactNode {
  const people = `/courses/${courseId}/people`;
  const memberIds = report.unlisted.map(({ id }) => id);
  const remove = useChange(
    () => api.courses.removePeople.mutate({ courseId, memberIds }),
    () => people,
  );
  return (
    <Panel
      title="Imported"
      lead="Everyone who is new has a personal link. Send the links with a mail merge."
    >
      <p role="status">{summaryOf(report)}</p>
      <Unlisted report={report} />
      <Failure error={remove.error} />
      <div className="flex flex-wrap gap-2">
        <Link href={people} prefetch={false} autoFocus className="button button-primary">
          See the people
        </Link>
        <MailMergeButton courseId={courseId} />
        {memberIds.length > 0 && (
          <ConfirmButton
            label="Remove those not listed"
            question="Remove those who are no longer listed?"
            busy={remove.isBusy}
            onConfirm={() => remove.make()}
          >
            <p>
              They will be unable to enter the course. Their work stays, and each can be restored.
            </p>
          </ConfirmButton>
        )}
      </div>
    </Panel>
  );
}
