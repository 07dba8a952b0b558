import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { readPublic } from '@/app/_lib/server';
import { StudyHeader } from '@/app/_ui/study-header';
import { OptionsForm } from './options-form';

export const metadata: Metadata = { title: 'Review options' };

export default async function OptionsPage(): Promise<ReactNode> {
  const options = await readPublic((api) => api.study.options());
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', options.zone ?? 'UTC']);
  return (
    <div className="mx-auto max-w-4xl space-y-5 sm:pt-4">
      <StudyHeader title="Options" />
      <OptionsForm options={options} zones={[...zones]} />
    </div>
  );
}
