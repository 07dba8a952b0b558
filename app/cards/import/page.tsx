import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { StudyHeader } from '@/app/_ui/study-header';
import { Importer } from './importer';

export const metadata: Metadata = { title: 'Import cards' };

export default function ImportPage(): ReactNode {
  return (
    <div className="mx-auto max-w-3xl space-y-5 sm:pt-4">
      <StudyHeader title="Import cards" />
      <p className="text-muted">
        Bring a deck from Anki, or rows from a spreadsheet. You see what will happen before anything
        changes, and importing a file again updates its cards. To go the other way,{' '}
        <Link href="/cards/export" className="link">
          export to Anki
        </Link>
        .
      </p>
      <Importer />
    </div>
  );
}
