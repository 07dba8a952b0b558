import { getTRPCErrorFromUnknown } from '@trpc/server';
import type { Metadata } from 'next';
import Link from 'next/link';
import { Suspense, type ReactNode } from 'react';
import { z } from 'zod';
import type { Search } from '@/server/cards/search';
import { sortSchema, stateSchema, type Sort } from '@/server/cards/states';
import { publicMessage } from '@/server/trpc/procedures';
import { read, readPublic } from '../_lib/server';
import { Alert } from '../_ui/alert';
import Loading from '../_ui/loading';
import { Notice } from '../_ui/notice';
import { Pager } from '../_ui/pager';
import { StudyHeader } from '../_ui/study-header';
import { CardList } from './_browse/card-list';
import { SearchForm } from './_browse/search-form';
import { TakeCards } from './_browse/take-cards';

export const metadata: Metadata = { title: 'Cards' };

const querySchema = z.object({
  q: z.string().catch(''),
  tag: z.string().min(1).nullable().catch(null),
  state: stateSchema.nullable().catch(null),
  sort: sortSchema.catch('position'),
  page: z.coerce.number().pipe(z.int32().positive()).catch(1),
});

export default async function CardsPage(props: {
  searchParams: Promise<unknown>;
}): Promise<ReactNode> {
  const { q: text, tag, state, sort, page } = querySchema.parse(await props.searchParams);
  const search = { text, tag, state };
  const tags = (await readPublic((api) => api.study.tags())).map((summary) => summary.tag);
  const key = JSON.stringify([search, sort, page]);
  return (
    <div className="mx-auto max-w-4xl space-y-5 sm:pt-4">
      <StudyHeader title="Cards" />
      <SearchForm search={search} sort={sort} tags={tags} />
      <Suspense key={key} fallback={<Loading />}>
        <Results search={search} sort={sort} page={page} />
      </Suspense>
      <div className="flex gap-3">
        <Link href="/cards/import" className="button">
          Import
        </Link>
        <Link href="/cards/export" className="button">
          Export to Anki
        </Link>
      </div>
    </div>
  );
}

async function Results(query: { search: Search; sort: Sort; page: number }): Promise<ReactNode> {
  const listing = await read((api) => api.cards.browse(query)).catch((thrown: unknown) => {
    const error = getTRPCErrorFromUnknown(thrown);
    if (error.code === 'BAD_REQUEST') return publicMessage(error);
    throw thrown;
  });
  if (typeof listing === 'string') return <Alert>{listing}</Alert>;
  if (!listing) {
    return (
      <div className="card">
        <Notice heading="h2" title="No cards yet" actions={<TakeCards />}>
          Take the cards that come with the lessons. You need no account.
        </Notice>
      </div>
    );
  }
  const { search, sort } = query;
  return (
    <>
      <CardList listing={listing} search={search} />
      <Pager
        page={listing.page}
        pages={listing.pages}
        labels={['Previous', 'Next']}
        query={{ q: search.text, tag: search.tag ?? '', state: search.state ?? '', sort }}
      />
    </>
  );
}
