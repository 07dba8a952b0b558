import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { tagsIn, type TagQuery } from '@/app/_lib/tags';
import { CramSession } from './cram-session';

export const metadata: Metadata = { title: 'Cramming' };

export default async function CramPage(query: TagQuery): Promise<ReactNode> {
  const tags = await tagsIn(query);
  return <CramSession key={tags.join()} tags={tags} />;
}
