import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import type { IdParams } from '@/app/_lib/server';
import { placeSchema } from '../marked-question';
import { MarkedPaper } from './_homework/marked-paper';
import { Frame } from './frame';
import { loadPaper } from './load';
import { UnmarkedPaper } from './unmarked-paper';

export async function generateMetadata({ params }: IdParams): Promise<Metadata> {
  return { title: (await loadPaper((await params).id)).title };
}

export default async function WorkPage(
  props: IdParams & { searchParams: Promise<unknown> },
): Promise<ReactNode> {
  const paper = await loadPaper((await props.params).id);
  const { question: position, attempt, at = 1 } = placeSchema.parse(await props.searchParams);
  if (!('points' in paper)) return <UnmarkedPaper key={paper.stage} served={paper} first={at} />;
  return (
    <Frame paper={paper} isWide={position !== undefined}>
      <MarkedPaper paper={paper} position={position} attempt={attempt} />
    </Frame>
  );
}
