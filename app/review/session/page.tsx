import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { tagsIn, type TagQuery } from '@/app/_lib/tags';
import { ReviewSession } from './review-session';

export const metadata: Metadata = { title: 'Reviewing' };

export default async function SessionPage(query: TagQuery): Promise<ReactNode> {
  const tags = await tagsIn(query);
  return <ReviewSession key={tags.join()} tags={tags} />;
}
