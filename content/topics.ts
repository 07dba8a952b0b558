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
] as const satisfies readonly Topic[];

export type TopicId = (typeof topics)[number]['id'];
