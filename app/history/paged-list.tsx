import type { ReactNode } from 'react';
import { z } from 'zod';
import type { Page } from '@/server/pages';
import { StartButton } from '../_start/start-button';
import { Notice } from '../_ui/notice';
import { Pager } from '../_ui/pager';
import { RowList } from '../_ui/row-link';

export interface PageQuery {
  readonly searchParams: Promise<{ readonly page?: string | string[] }>;
}

const pageNumberSchema = z.coerce.number().int().positive().catch(1);

export async function pageNumber({ searchParams }: PageQuery): Promise<number> {
  return pageNumberSchema.parse((await searchParams).page);
}

interface PagedListProps<Item> {
  readonly noun: 'questions' | 'quizzes';
  readonly list: Page<Item> | null;
  readonly row: (item: Item) => ReactNode;
}

export function PagedList<Item>({ noun, list, row }: PagedListProps<Item>): ReactNode {
  if (!list?.items.length) {
    return (
      <div className="card">
        <Notice
          heading="h2"
          title={`No ${noun} yet`}
          actions={
            <StartButton to={{ kind: 'new-quiz' }} className="button-primary">
              Start a quiz
            </StartButton>
          }
        >
          Whatever you are asked is kept here, and opens again just as it was.
        </Notice>
      </div>
    );
  }
  const { items, page, pages } = list;
  return (
    <>
      <RowList label={`Your ${noun}`}>{items.map(row)}</RowList>
      <Pager page={page} pages={pages} labels={['Newer', 'Older']} />
    </>
  );
}
