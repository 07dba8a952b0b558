import type { TagId } from '../tags';

export interface LessonOutline {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** The tags of the cards that review it. */
  readonly tags: readonly TagId[];
}

/** In teaching order. The text of each is `content/lessons/<id>/lesson.md`. */
export const LESSONS: readonly LessonOutline[] = [
  {
    id: 'foundations',
    title: 'Foundations',
    summary: 'Machine code is not generic. What a compiler must settle, and its three answers.',
    tags: ['polymorphism'],
  },
  {
    id: 'monomorphization',
    title: 'Monomorphization',
    summary: 'A copy for each list of type arguments: how Rust and C++ find them, and how many.',
    tags: ['monomorphization', 'templates'],
  },
  {
    id: 'erasure',
    title: 'Erasure',
    summary:
      'One body for all types: the casts, boxes and bridges that javac adds to make it work.',
    tags: ['erasure'],
  },
  {
    id: 'dictionary-passing',
    title: 'Dictionary passing',
    summary: 'A constraint becomes an argument: Haskell’s classes, Swift’s witnesses, and models.',
    tags: ['dictionary', 'witness-tables', 'models'],
  },
  {
    id: 'vtables',
    title: 'Vtables',
    summary: 'The operations travel with the value: trait objects, interfaces and existentials.',
    tags: ['vtable'],
  },
  {
    id: 'hybrids',
    title: 'Hybrids',
    summary:
      'Copy where layouts differ and share where they agree: the CLR, Go, and sharing by size.',
    tags: ['code-sharing', 'clr', 'go-shapes'],
  },
  {
    id: 'comparison',
    title: 'Comparison',
    summary: 'One program under each strategy, what each cannot express, and how to choose.',
    tags: ['monomorphization', 'erasure', 'dictionary', 'vtable', 'code-sharing'],
  },
];
