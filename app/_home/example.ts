/** The home page's figure. A test holds it to what the compiler finds. */
import type { Graph } from '@/content/presentation';

export const EXAMPLE_SOURCE = `fn wrap<T>(item: T) -> Option<T> {
    Some(item)
}

fn wrap_twice<T>(item: T) -> Option<Option<T>> {
    wrap(wrap(item))
}

fn main() {
    wrap_twice(7u8);
    wrap(true);
}
`;

export const EXAMPLE_GRAPH: Graph = {
  nodes: [
    { label: 'main', role: 'root' },
    { label: 'wrap_twice::<u8>', role: 'other' },
    { label: 'wrap::<bool>', role: 'subject' },
    { label: 'wrap::<u8>', role: 'subject' },
    { label: 'wrap::<Option<u8>>', role: 'subject' },
  ],
  edges: [
    { from: 0, to: 1, label: '', grows: false },
    { from: 0, to: 2, label: '', grows: false },
    { from: 1, to: 3, label: '', grows: false },
    { from: 1, to: 4, label: '', grows: false },
  ],
};
