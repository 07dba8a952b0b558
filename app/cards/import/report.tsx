/** The parts of what is said about an import. */
import type { ReactNode } from 'react';
import { counted, formatNumber } from '@/app/_lib/format';
import { TagList } from '@/app/_ui/tag-list';
import type { Report } from '@/server/transfer/report';
import { BothFaces } from '../_editor/both-faces';

export function Counts({ report }: { report: Report }): ReactNode {
  const { counts, newCards, scheduledCards } = report;
  const figures = {
    New: counts.new,
    Updated: counts.updated,
    Unchanged: counts.unchanged + counts.kept + counts.library,
    Skipped: counts.skipped,
  };
  const remarks = [
    newCards > counts.new && `The new notes make ${counted(newCards, 'card')}.`,
    scheduledCards > 0 && `Schedules come over from Anki for ${counted(scheduledCards, 'card')}.`,
    counts.kept > 0 && `The text here is newer, and is kept, for ${counted(counts.kept, 'note')}.`,
    counts.library > 0 && `Specimen’s library already has ${counted(counts.library, 'note')}.`,
  ].filter(Boolean);
  return (
    <>
      <dl className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        {Object.entries(figures).map(([name, count]) => (
          <div key={name} className="rounded-lg bg-sunken px-3 py-2">
            <dt className="text-sm text-muted">{name}</dt>
            <dd className={`text-xl tabular-nums ${count > 0 ? 'font-semibold' : 'text-muted'}`}>
              {formatNumber(count)}
            </dd>
          </div>
        ))}
      </dl>
      {remarks.length > 0 && <p className="text-sm">{remarks.join(' ')}</p>}
    </>
  );
}

export function Losses({ losses, title }: { losses: readonly string[]; title: string }): ReactNode {
  if (losses.length === 0) return null;
  return (
    <div className="rounded-lg bg-partial-soft px-4 py-3 text-sm">
      <h3 className="font-semibold text-partial">{title}</h3>
      <ul className="mt-1 list-disc pl-5 wrap-anywhere">
        {losses.map((loss) => (
          <li key={loss} className="first-letter:uppercase">
            {loss}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Problems({ report }: { report: Report }): ReactNode {
  const { problems, unlistedProblems } = report;
  if (problems.length === 0) return null;
  return (
    <section aria-label="Problems" className="card space-y-3 p-5">
      <h2 className="subtitle">{counted(problems.length + unlistedProblems, 'problem')}</h2>
      <ul tabIndex={0} aria-label="Problems" className="max-h-72 space-y-2 overflow-y-auto text-sm">
        {problems.map(({ place, message, skipsNote }, at) => (
          <li key={at} className="wrap-anywhere">
            <span className="font-medium">{place}</span>
            {skipsNote && <span className="text-bad"> is skipped</span>}. {message}
          </li>
        ))}
        {unlistedProblems > 0 && (
          <li className="text-muted">And {formatNumber(unlistedProblems)} more.</li>
        )}
      </ul>
    </section>
  );
}

export function Samples({ samples }: Pick<Report, 'samples'>): ReactNode {
  if (samples.length === 0) return null;
  return (
    <section aria-label="Some of the cards" className="space-y-3">
      <h2 className="subtitle">Some of the cards</h2>
      {samples.map(({ tags, ...faces }, at) => (
        <div key={at} className="card space-y-4 p-5">
          <BothFaces faces={faces} />
          {tags.length > 0 && <TagList tags={tags} />}
        </div>
      ))}
    </section>
  );
}
