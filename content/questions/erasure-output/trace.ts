/** The sites that a run of some lines passes, in the program's own methods. */
import type { CastSite, ErasedMethod, ErasureAnalysis, OverloadSite } from '@specimen/compiler';
import { isParameter } from '../../kit/types';

export type Visit =
  /** A value comes out of generic code. */
  | { readonly kind: 'read'; readonly site: CastSite; readonly method: ErasedMethod }
  | { readonly kind: 'call'; readonly site: OverloadSite; readonly callee: ErasedMethod };

/** In order, with the body of each callee after its call. These programs have no recursion. */
export function visitsOf(
  analysis: ErasureAnalysis,
  method: ErasedMethod,
  lines?: readonly number[],
): Visit[] {
  return method.sites
    .filter(({ excerpt }) => lines?.includes(excerpt.line) ?? true)
    .flatMap((site): Visit[] => {
      if (site.kind === 'cast') {
        return isParameter(site.member?.declared ?? '') ? [{ kind: 'read', site, method }] : [];
      }
      if (site.kind !== 'call') return [];
      const callee = analysis.methods.find(
        ({ firstLine, declared }) =>
          firstLine === site.calleeLine && !['<init>', 'toString'].includes(declared.name),
      );
      return callee ? [{ kind: 'call', site, callee }, ...visitsOf(analysis, callee)] : [];
    });
}
