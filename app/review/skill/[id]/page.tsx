import { ArrowRight } from 'lucide-react';
import type { Metadata } from 'next';
import Link from 'next/link';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import type { IdParams } from '@/app/_lib/server';
import { reviewPath, tagsIn, type TagQuery } from '@/app/_lib/tags';
import { loadAttempt } from '@/app/questions/[id]/load';
import { QuestionView } from '@/app/questions/[id]/question-view';

export async function generateMetadata({ params }: IdParams): Promise<Metadata> {
  return { title: (await loadAttempt((await params).id)).title };
}

export default async function SkillPage(props: IdParams & TagQuery): Promise<ReactNode> {
  const attempt = await loadAttempt((await props.params).id);
  if (attempt.cardId === null) redirect(`/questions/${attempt.id}`);
  const session = reviewPath(await tagsIn(props));
  const next = (
    <Link href={session} prefetch={false} className="button button-primary">
      Go on reviewing
      <ArrowRight className="size-4" />
    </Link>
  );
  return (
    <>
      <div className="mb-5 space-y-0.5">
        <p className="eyebrow">
          <Link href={session} prefetch={false} className="link">
            Review
          </Link>{' '}
          · Skill · Level {attempt.level}
        </p>
        <h1 className="title text-2xl">{attempt.title}</h1>
      </div>
      <QuestionView attempt={attempt} next={next} />
    </>
  );
}
