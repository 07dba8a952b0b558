import type { ReactNode } from 'react';
import type { ProblemSet } from '@/server/sets/view';

export interface ItemsProps {
  readonly setId: string;
  readonly items: ProblemSet['items'];
}

export function itemOptions(items: ItemsProps['items']): ReactNode {
  return items.map(({ id, position, title, dropped }) => (
    <option key={id} value={id}>
      {position}. {title}
      {dropped && ' (dropped)'}
    </option>
  ));
}
