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
] as const satisfies readonly Topic[];

export type TopicId = (typeof topics)[number]['id'];
