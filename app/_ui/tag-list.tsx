import type { ReactNode } from 'react';

export function TagList({ tags }: { tags: readonly string[] }): ReactNode {
  return (
    <span className="flex min-w-0 flex-wrap gap-1.5">
      {tags.map((tag) => (
        <span
          key={tag}
          className="rounded-full bg-sunken px-2 py-0.5 text-xs wrap-anywhere text-muted"
        >
          {tag}
        </span>
      ))}
    </span>
  );
}
