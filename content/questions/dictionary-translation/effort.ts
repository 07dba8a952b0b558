import { effortOf } from '../../kit/haskell/effort';
import type { Proof, Setting } from '../../kit/haskell/entailment';
import { levelOf, type Bands } from '../../kit/levels';
import { sum } from '../../kit/lists';
import type { Level } from '../../presentation';

const EFFORT: Bands = { 1: [5, 9], 2: [11, 17], 3: [19, 28] };

/** Effort is the parameters, and the effort of each proof. */
export function levelOfProofs(proofs: readonly Proof[], setting: Setting): Level | null {
  return levelOf(setting.givens.length + sum(proofs.map((one) => effortOf(one, setting))), EFFORT);
}
