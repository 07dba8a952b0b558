export const PAGE_SIZE = 20;

export interface Page<Item> {
  readonly items: Item[];
  /** From 1. A page past the end is answered with the last. */
  readonly page: number;
  readonly pages: number;
}

export async function pageOf<Item>(
  total: number,
  wanted: number,
  load: (slice: { skip: number; take: number }) => Promise<Item[]>,
  size = PAGE_SIZE,
): Promise<Page<Item>> {
  const pages = Math.max(1, Math.ceil(total / size));
  const page = Math.min(wanted, pages);
  return { items: await load({ skip: (page - 1) * size, take: size }), page, pages };
}
