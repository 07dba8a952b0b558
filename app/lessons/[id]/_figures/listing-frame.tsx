import type { ReactNode } from 'react';
import { programOf } from '@/app/playground/_program/listings';
import { OpenInPlayground } from '@/app/playground/open-in-playground';
import type { LessonListing } from '@/content/teaching/lesson';
import { Frame, type FrameProps } from './frame';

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
