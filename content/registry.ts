import type { Language } from './presentation';
import type { QuestionType } from './question-type';
import { clrBodies } from './questions/clr-bodies';
import { dictionaryOutput } from './questions/dictionary-output';
import { dictionaryTranslation } from './questions/dictionary-translation';
import { dynVtable } from './questions/dyn-vtable';
import { erasureBound } from './questions/erasure-bound';
import { erasureBoxing } from './questions/erasure-boxing';
import { erasureBridge } from './questions/erasure-bridge';
import { erasureCheckcast } from './questions/erasure-checkcast';
import { erasureOutput } from './questions/erasure-output';
import { ghcDfun } from './questions/ghc-dfun';
import { monoBlowup } from './questions/mono-blowup';
import { monoInstances } from './questions/mono-instances';
import { monoOutput } from './questions/mono-output';
import { monoPolyrec } from './questions/mono-polyrec';
import { sizeSharing } from './questions/size-sharing';
import { strategyTradeoff } from './questions/strategy-tradeoff';

/** Each type's own data is opaque here: it only ever goes back to the type that made it. */
export type AnyQuestionType = QuestionType<Language, unknown, unknown, unknown>;

export const REGISTRY: readonly AnyQuestionType[] = [
  monoInstances,
  monoPolyrec,
  monoBlowup,
  monoOutput,
  erasureCheckcast,
  erasureBound,
  erasureBoxing,
  erasureBridge,
  erasureOutput,
  dictionaryTranslation,
  ghcDfun,
  dictionaryOutput,
  dynVtable,
  clrBodies,
  sizeSharing,
  strategyTradeoff,
];

export function questionType(id: string): AnyQuestionType {
  const type = REGISTRY.find((candidate) => candidate.id === id);
  if (!type) throw new RangeError(`there is no question type ${id}`);
  return type;
}
