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
  const reads: TracedRead[] = [];
  for (const site of sites) {
    if (site.kind !== 'cast' || !site.member) continue;
    const earlier = continues(reads.at(-1), site) ? reads.pop()?.sites : undefined;
    const uses = [...(earlier ?? []), site];
    reads.push({
      line: (site.member.excerpt ?? site.excerpt).line,
      member: site.member.name,
      casts: uses.filter(({ isCast }) => isCast).map(({ needs }) => needs),
      sites: uses,
    });
  }
  return reads;
}

/** `cell.value++` also has two sites for one expression, but it reads the field twice. */
function continues(read: TracedRead | undefined, { excerpt, context }: CastSite): boolean {
  const first = read?.sites[0]?.excerpt;
  return context !== 'update' && first?.start === excerpt.start && first.end === excerpt.end;
}
