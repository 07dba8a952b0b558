/** What the compiler did at each place. */
import type { CastSite, ErasureAnalysis } from '@specimen/compiler';
import { tracedReadsOf } from '../../kit/java/reads';
import { reasonForCast } from '../../kit/java/sites';
import { at } from '../../kit/lists';
import { code, sentences } from '../../kit/prose';
import { readAt, type Located, type Subject } from './model';
import { isLoopVariable } from './places';

export interface TracedPlace {
  readonly place: Located;
  /** The first use of the value. A second one, if any, is in `sites`. */
  readonly site: CastSite;
  readonly sites: readonly CastSite[];
  /** What the value is known to be, what it needs to be, and the cast that follows. */
  readonly explanation: string;
  /** The same in brief, to stand among other remarks. */
  readonly feedback: string;
}

export function tracePlaces({ methods }: ErasureAnalysis, { places }: Subject): TracedPlace[] {
  const reads = methods.flatMap((method) =>
    tracedReadsOf(method).map((read) => ({ ...read, method })),
  );
  return places.map((place) => {
    const read = readAt(reads, place);
    if (!read) throw new Error(`the analysis has no site for ${place.text} on line ${place.line}`);
    const { sites, method } = read;
    const site = at(sites, 0);
    const value = isLoopVariable(place) ? 'the loop’s hidden `next()`' : code(place.text);
    const reason = (subject: string): string =>
      sentences(
        ...sites.map((each, index) =>
          reasonForCast(each, method, index === 0 ? subject : 'Then it'),
        ),
      );
    return {
      place,
      site,
      sites,
      explanation: `After erasure, ${value} gives ${code(site.has)}. ${reason('It')}`,
      feedback: reason(`At ${place.tag}, ${value}`),
    };
  });
}
