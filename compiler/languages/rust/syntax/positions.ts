import { sideTable } from '../../../side-table';
import { cached } from '../../../support';
import type { Name } from './ast';

type Named = readonly { readonly name: Name }[];

const positions = sideTable<Named, ReadonlyMap<string, number>>();

/** Where the first field or variant of this name is. A long list is searched only once. */
export function positionIn(list: Named, name: string): number | undefined {
  const index = (): Map<string, number> =>
    new Map(list.map((item, position) => [item.name.text, position] as const).reverse());
  return cached(positions, list, index).get(name);
}
