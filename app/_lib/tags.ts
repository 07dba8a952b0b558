import { isTagId, TAGS } from '@/content/tags';

export interface TagQuery {
  readonly searchParams: Promise<{ readonly tag?: string | string[]; readonly from?: unknown }>;
}

export async function tagsIn({ searchParams }: TagQuery): Promise<string[]> {
  return [...new Set([(await searchParams).tag ?? []].flat())];
}

export function withTags(path: string, tags: readonly string[], from?: 'review'): string {
  const query = new URLSearchParams(tags.map((tag) => ['tag', tag]));
  if (from) query.set('from', from);
  return query.size > 0 ? `${path}?${query.toString()}` : path;
}

export function reviewPath(tags: readonly string[]): string {
  return withTags('/review/session', tags);
}

/** A tag with a space in it stands for a kind of card. A learner's own is shown as they wrote it. */
export function tagTitle(tag: string): string {
  if (isTagId(tag)) return TAGS[tag];
  return tag.includes(' ') ? tag.charAt(0).toUpperCase() + tag.slice(1) : tag;
}

export function tagsTitle(tags: readonly string[]): string {
  return tags.length === 0 ? 'All cards' : tags.map(tagTitle).join(', ');
}
