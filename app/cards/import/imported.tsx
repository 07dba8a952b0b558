import Link from 'next/link';
import { useEffect, useRef, type ReactNode } from 'react';
import { reviewPath, withTags } from '@/app/_lib/tags';
import { Button } from '@/app/_ui/button';
import { OWN_CARDS } from '@/server/study/filing';
import type { Report } from '@/server/transfer/report';
import { Counts, Losses, Problems } from './report';

export function Imported(props: { report: Report; onAnother: () => void }): ReactNode {
  const { report, onAnother } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <>
      <section aria-label="Imported" className="card space-y-4 p-5">
        <h2 ref={heading} tabIndex={-1} className="subtitle outline-none">
          Imported
        </h2>
        <Counts report={report} />
        <Losses losses={report.losses} title="Not carried over" />
        <div className="flex flex-wrap gap-3">
          <Link href={reviewPath([OWN_CARDS])} prefetch={false} className="button button-primary">
            Review my cards
          </Link>
          <Link href={withTags('/cards', [OWN_CARDS])} prefetch={false} className="button">
            Browse my cards
          </Link>
          <Button onClick={onAnother}>Import another file</Button>
        </div>
      </section>
      <Problems report={report} />
    </>
  );
}
