import { sentences } from '../../kit/prose';
import type { Block } from '../../presentation';

export function clrRules(...own: readonly string[]): Block {
  const text = sentences(
    'As .NET 10 runs it, unoptimised, so that nothing is inlined.',
    'Name a body by its type argument, with `__Canon` in place of each type whose code is shared.',
    ...own,
  );
  return { kind: 'rules', text };
}
