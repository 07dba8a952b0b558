import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { IdParams } from '@/app/_lib/server';
import { pose } from '@/app/questions/[id]/pose';
import { KIND_NAMES } from '@/app/sets/badges';
import type { Paper } from '@/server/papers/view';
import { placeSchema, type Place } from '../marked-question';
import { Sitting } from './_exam/sitting';
import { MarkedPaper } from './_homework/marked-paper';
import { Cover, HandedIn } from './cover';
import { loadPaper } from './load';

export async function generateMetadata({ params }: IdParams): Promise<Metadata> {
  return { title: (await loadPaper((await params).id)).title };
}

export default async function WorkPage(
  props: IdParams & { searchParams: Promise<unknown> },
): Promise<ReactNode> {
  const paper = await loadPaper((await props.params).id);
  const place = placeSchema.parse(await props.searchParams);
  const isWide =
    paper.stage === 'sitting' || ('questions' in paper && place.question !== undefined);
  return (
    <div className={isWide ? 'space-y-4' : 'mx-auto max-w-3xl space-y-5 sm:pt-4'}>
      <div className="space-y-0.5 wrap-anywhere">
        <p className="eyebrow">
          <Link href={`/courses/${paper.course.id}`} prefetch={false} className="link">
            {paper.course.title}
          </Link>{' '}
          · {KIND_NAMES[paper.kind]}
        </p>
        <h1 className={isWide ? 'title text-2xl' : 'title'}>{paper.title}</h1>
      </div>
      {await bodyOf(paper, place)}
    </div>
  );
}

async function bodyOf(
  paper: Paper,
  { question: position, attempt, at }: Place,
): Promise<ReactNode> {
  switch (paper.stage) {
    case 'early':
    case 'ready':
    case 'missed':
      return <Cover paper={paper} />;
    case 'sitting': {
      // All of them at once, so that moving between them needs no connection.
      const questions = await Promise.all(
        paper.questions.map(async (question) => {
          const { title, outOf, draft: stored } = question;
          return { ...(await pose(question)), title, outOf, stored };
        }),
      );
      return <Sitting setId={paper.id} questions={questions} first={at ?? 1} />;
    }
    case 'handed-in':
      return <HandedIn paper={paper} />;
    case 'working':
    case 'marked':
      return <MarkedPaper paper={paper} position={position} attempt={attempt} />;
  }
}
