import type { Override } from '@specimen/compiler';
import { printSignature, unnested } from '../../kit/java/types';
import { code, sentences } from '../../kit/prose';
import { isDeclared, isGeneric } from './model';

/** Why the class has a bridge for this inherited method, or has none. */
export function reasonFor(override: Override): string {
  const { owner, inherited, implementation, outcome } = override;
  const { declared, erased } = inherited;
  const supertype = `${code(declared.owner)}’s ${code(printSignature(declared))}`;
  const own = isDeclared(override)
    ? `The override in ${code(owner)}`
    : `The method that ${code(owner)} inherits from ${code(implementation.owner)}`;
  const endings: Record<Override['outcome'], string> = {
    'same-erasure': `${own} erases to the same, so it needs no bridge.`,
    bridged: `${own} erases to ${code(printSignature(implementation))}. They differ, so ${code(owner)} gets the bridge ${code(printSignature(erased))}.`,
    'bridged-already': `${own} differs, but ${code(owner)} ${isDeclared(override) ? 'has that bridge already' : 'inherits the bridge with it'}.`,
  };
  const reason = sentences(
    isGeneric(override)
      ? `${supertype} erases to ${code(printSignature(erased))}.`
      : `${supertype} has nothing to erase.`,
    endings[outcome],
  );
  return unnested(reason);
}
