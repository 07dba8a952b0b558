import type { ReactNode } from 'react';
import { programOf } from '@/app/playground/_program/listings';
import { OpenInPlayground } from '@/app/playground/open-in-playground';
import type { LessonListing } from '@/content/teaching/lesson';

interface FrameProps {
  readonly title: ReactNode;
  /** At the other end of the heading: a remark, or controls. */
  readonly aside?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Frame({ title, aside, className = '', children }: FrameProps): ReactNode {
  return (
    <figure className={`card overflow-hidden ${className}`}>
      <figcaption className="flex flex-wrap items-center justify-between gap-x-4 gap-y-0.5 border-b border-line px-4 py-2 text-xs text-muted">
        <span className="min-w-0 font-medium wrap-anywhere">{title}</span>
        {aside}
      </figcaption>
      {children}
    </figure>
  );
}

interface ListingFrameProps extends Pick<FrameProps, 'className' | 'children'> {
  readonly listing: LessonListing;
}

/** Every listing has this heading, whatever is shown of it below. */
export function ListingFrame({ listing, className = '', children }: ListingFrameProps): ReactNode {
  const { file, languageName, standing, isSketch } = listing;
  const title = (
    <>
      <code className="text-ink">{file}</code> · {languageName}
    </>
  );
  const look = isSketch ? 'rounded-full bg-partial-soft px-2 font-medium text-partial' : undefined;
  const program = programOf(listing);
  const aside = (
    <span className="flex flex-wrap items-center gap-x-4">
      <span className={look}>{standing}</span>
      {program && <OpenInPlayground program={program} name={file} className="link py-1" />}
    </span>
  );
  return (
    <Frame
      title={title}
      aside={aside}
      className={`${className} ${isSketch ? 'border-dashed border-edge' : ''}`}
    >
      {children}
    </Frame>
  );
}
