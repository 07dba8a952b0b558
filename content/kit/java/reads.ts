/** Where the casts are, in terms that both our analysis and `javap -c` can give. */
import type { CastSite, ErasedMethod, ErasureAnalysis } from '@specimen/compiler';

/** A call or a field read. A line's reads are listed in the order in which they run. */
export interface Read {
  readonly line: number;
  /** The name of the method or field. */
  readonly member: string;
  /** The casts that directly follow it. */
  readonly casts: readonly string[];
}

export interface TracedRead extends Read {
  /** One for each use that is made of the value. A value that is cast twice has two. */
  readonly sites: readonly CastSite[];
}

export function readsOf({ methods }: ErasureAnalysis): Read[] {
  return methods.flatMap(tracedReadsOf).map(({ line, member, casts }) => ({ line, member, casts }));
}

export function tracedReadsOf({ sites }: ErasedMethod): TracedRead[] {
  const reads = new Map<number, TracedRead>();
  for (const site of sites) {
    if (site.kind !== 'cast' || !site.member) continue;
    const { start, line } = site.member.excerpt ?? site.excerpt;
    const all = [...(reads.get(start)?.sites ?? []), site];
    const casts = all.filter(({ isCast }) => isCast).map(({ needs }) => needs);
    reads.set(start, { line, member: site.member.name, casts, sites: all });
  }
  return [...reads.values()];
}
