import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { readOrNotFound, type IdParams } from '@/app/_lib/server';
import { Panel } from '@/app/_ui/panel';
import { loadSet } from '../load';
import { Allowances } from './allowances';
import { Outage } from './outage';
import { Published } from './published';
import { Release } from './release';
import { ScheduleForm } from './schedule-form';

export const metadata: Metadata = { title: 'Schedule' };

export default async function SchedulePage({ params }: IdParams): Promise<ReactNode> {
  const set = await loadSet((await params).id);
  const allowances = await readOrNotFound((api) => api.sets.allowances({ setId: set.id }));
  const isInstructor = set.role === 'instructor';
  const isPublished = set.phase !== 'draft';
  return (
    <>
      {(isPublished || !isInstructor) && (
        <Panel title={isPublished ? 'Published' : 'Not published yet'}>
          <ul className="list-disc space-y-1 pl-5">
            {set.rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
          {isPublished && <Published set={set} />}
        </Panel>
      )}
      {isInstructor && isPublished && <Release set={set} />}
      {isInstructor && <ScheduleForm set={set} />}
      <Allowances set={set} learners={allowances} />
      {isInstructor && (set.phase === 'open' || set.phase === 'closed') && <Outage set={set} />}
    </>
  );
}
