import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Overview } from '@/server/progress/overview';
import { read } from '../_lib/server';
import { Notice } from '../_ui/notice';
import { CalendarPanel } from './calendar';
import { ForecastPanel } from './forecast';
import { Headlines } from './headlines';
import { MisconceptionsPanel } from './misconceptions';
import { NextStep } from './next-step';
import { RetentionPanel } from './retention';
import { SkillMasteryPanel } from './skill-mastery';
import { TagMasteryPanel } from './tag-mastery';

export const metadata: Metadata = { title: 'Progress' };

function Charts({ overview }: { overview: Overview }): ReactNode {
  return (
    <>
      <Headlines overview={overview} />
      <CalendarPanel calendar={overview.calendar} />
      <div className="grid gap-5 lg:grid-cols-2">
        <ForecastPanel forecast={overview.forecast} />
        <RetentionPanel retention={overview.retention} />
      </div>
      <TagMasteryPanel mastery={overview.mastery} />
      <MisconceptionsPanel all={overview.misconceptions} />
      <SkillMasteryPanel skills={overview.skills} />
      <p className="text-sm text-muted">
        Your day turns at 4 am ({overview.zone.replaceAll('_', ' ')}). All of this is yours:{' '}
        <Link href="/account" prefetch={false} className="link">
          download or delete your data
        </Link>
        .
      </p>
    </>
  );
}

function NothingYet(): ReactNode {
  return (
    <Notice
      title="Nothing to chart yet"
      heading="h2"
      actions={
        <>
          <Link href="/review" className="button">
            Review cards
          </Link>
          <Link href="/practice" className="button">
            Answer a question
          </Link>
        </>
      }
    >
      As you study, this page shows what you have mastered, how much you retain, what is coming due
      and which mistakes you repeat. You need no account.
    </Notice>
  );
}

export default async function ProgressPage(): Promise<ReactNode> {
  const overview = await read((api) => api.progress.overview());
  return (
    <div className="mx-auto max-w-5xl space-y-5 sm:pt-4">
      <h1 className="title">Progress</h1>
      <NextStep />
      {overview ? <Charts overview={overview} /> : <NothingYet />}
    </div>
  );
}
