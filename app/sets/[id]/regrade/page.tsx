import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import type { IdParams } from '@/app/_lib/server';
import { loadSet } from '../load';
import { DropForm } from './drop-form';
import { RegradeForm } from './regrade-form';

export const metadata: Metadata = { title: 'Regrade' };

export default async function RegradePage({ params }: IdParams): Promise<ReactNode> {
  const { id, role, items } = await loadSet((await params).id);
  if (role !== 'instructor') notFound();
  return (
    <>
      <RegradeForm setId={id} items={items} />
      <DropForm setId={id} items={items} />
    </>
  );
}
