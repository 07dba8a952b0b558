export interface Topic {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
}

export const topics = [
  {
    id: 'monomorphization',
    title: 'Monomorphization',
    summary: 'Rust compiles a generic function once for each list of type arguments that it needs.',
  },
  {
    id: 'erasure',
    title: 'Erasure',
    summary: 'Java compiles generic code once, and makes up for it with casts, boxes and bridges.',
  },
  {
    id: 'dictionary',
    title: 'Dictionary passing',
    summary:
      'Haskell compiles a function once, and passes it a record of methods for each constraint.',
  },
  {
    id: 'code-sharing',
    title: 'Vtables and code sharing',
    summary:
      'Rust’s `dyn`, the CLR and sharing by size use one body for many types, and a table for the rest.',
  },
] as const satisfies readonly Topic[];

export type TopicId = (typeof topics)[number]['id'];
