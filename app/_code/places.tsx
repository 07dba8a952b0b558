/** The places that a question asks about, as the source shows them. */
import type { ReactNode } from 'react';
import type { Place } from '@/content/presentation';
import { useHydrated } from '../_lib/hooks';
import type { SpansOf } from './listing';

const UNDERLINE = 'underline decoration-edge decoration-dotted decoration-2 underline-offset-4';

export function PlaceTag(props: { place: Place; isMarked?: boolean; note?: string }): ReactNode {
  const { place, isMarked, note } = props;
  const look = isMarked ? 'border-accent bg-accent text-on-accent' : 'border-edge bg-sunken';
  return (
    <span
      className={`inline-block max-w-44 min-w-4.5 shrink-0 truncate rounded-full border px-1 text-center indent-0 align-middle font-sans text-xs leading-4 font-semibold select-none ${look}`}
    >
      {place.tag}
      {note && <span className="px-1 font-medium"> {note}</span>}
    </span>
  );
}

export interface Marking {
  /** What is filled in for each marked place, by its index. */
  readonly marks: ReadonlyMap<number, string>;
  /** Without it, the marks are only shown. */
  readonly onToggle?: (index: number) => void;
}

interface PlaceViewProps extends Partial<Marking> {
  readonly place: Place;
  readonly index: number;
  readonly children: ReactNode;
}

function PlaceView({ place, index, marks, onToggle, children }: PlaceViewProps): ReactNode {
  const isLive = useHydrated();
  const isMarked = marks?.has(index) ?? false;
  const content = (
    <>
      <span className={`mr-1 ${isMarked ? '' : UNDERLINE}`}>{children}</span>
      <span className="sr-only select-none"> place </span>
      <PlaceTag place={place} isMarked={isMarked} note={marks?.get(index)} />
    </>
  );
  if (!onToggle) return <span className="relative">{content}</span>;
  return (
    <button
      type="button"
      disabled={!isLive}
      aria-pressed={isMarked}
      onClick={() => onToggle(index)}
      className="relative min-h-6 min-w-6 rounded-md text-left indent-0 outline-offset-0 select-text hover:bg-sunken aria-pressed:bg-accent-soft pointer-coarse:min-h-8"
    >
      {content}
    </button>
  );
}

export function placeSpans(places: readonly Place[], marking?: Marking): SpansOf {
  const spans = places.map((place, index) => ({
    ...place,
    wrap: (code: ReactNode): ReactNode => (
      <PlaceView place={place} index={index} {...marking}>
        {code}
      </PlaceView>
    ),
  }));
  return (number) => spans.filter(({ line }) => line === number);
}
