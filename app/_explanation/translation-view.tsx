'use client';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Translation } from '@/content/presentation';
import type { Line } from '@/content/highlight';
import { ListingLine, type SpansOf } from '../_code/listing';
import { revealWithin } from '../_lib/reveal';
import { align } from './alignment';
import { Legend, markSpans } from './marks';

export interface HighlightedTranslation extends Translation {
  /** One for each of `lines`. */
  readonly highlighted: readonly Line[];
}

/** The limits of the two sides together, and of each when they are stacked. */
const HEIGHTS = {
  short: 'lg:max-h-[46dvh] max-lg:*:max-h-[32dvh]',
  tall: 'lg:max-h-[58dvh] max-lg:*:max-h-[32dvh]',
  whole: '',
};

function Side(props: { title: string; name?: string; children: ReactNode }): ReactNode {
  const { title, name, children } = props;
  return (
    <div
      role="region"
      aria-label={name ? `${title}: ${name}` : title}
      tabIndex={0}
      data-scrolls
      className="row-span-full grid-rows-subgrid scroll-pt-8 border-line -outline-offset-2 max-lg:overflow-y-auto max-lg:first:border-b lg:grid lg:first:border-r"
    >
      <h3 className="eyebrow sticky top-0 z-1 mb-1 bg-sunken px-4 py-1.5">{title}</h3>
      <pre className="listing row-start-2 -row-end-1 grid-rows-subgrid pb-2 lg:grid">
        {children}
      </pre>
    </div>
  );
}

interface TranslationViewProps {
  readonly source: readonly Line[];
  readonly spansOf?: SpansOf;
  readonly translation: HighlightedTranslation;
  /** Source lines, from 1. What stands for them in the translation is lit too. */
  readonly lit: readonly number[];
  /** More lines of the translation, as indices. */
  readonly alsoLit: readonly number[];
  /** `short` leaves room in the window for a picture below it, and `whole` never scrolls. */
  readonly height: keyof typeof HEIGHTS;
  /** Tells it from others on the same page. */
  readonly name?: string;
}

/** Side by side, line against line, in one box that scrolls; or stacked, each in a box of its own. */
export function TranslationView(props: TranslationViewProps): ReactNode {
  const { source, spansOf, translation, lit, alsoLit, height, name } = props;
  const both = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const sides = both.current?.querySelectorAll<HTMLElement>('[data-scrolls]') ?? [];
    for (const box of [both.current, ...sides]) revealWithin(box, ':has(> [data-lit])');
  }, [lit, alsoLit]);

  const origins = translation.lines.map(({ sourceLine }) => sourceLine);
  const alignment = align(source.length, origins);
  return (
    <div className="divide-y divide-line">
      <div
        ref={both}
        style={{ gridTemplateRows: `repeat(${alignment.rows + 1}, max-content)` }}
        className={`scrolls scroll-pt-8 grid-cols-2 lg:grid ${HEIGHTS[height]}`}
      >
        <Side title="Source" name={name}>
          {source.map((line, index) => (
            <ListingLine
              key={index}
              label={index + 1}
              line={line}
              isLit={lit.includes(index + 1)}
              spans={spansOf?.(index + 1)}
              gridRow={alignment.source[index]}
            />
          ))}
        </Side>
        <Side title={translation.title} name={name}>
          {translation.lines.map(({ sourceLine, parts }, index) => (
            <ListingLine
              key={index}
              label={sourceLine ?? '+'}
              line={translation.highlighted[index] ?? []}
              isLit={alsoLit.includes(index) || (sourceLine !== null && lit.includes(sourceLine))}
              spans={markSpans(parts)}
              gridRow={alignment.translation[index]}
            />
          ))}
        </Side>
      </div>
      <Legend lines={translation.lines} />
    </div>
  );
}
