import type { Analysis, CompiledBody } from '../api';
import type { Instantiations, LinkedLine } from '../api-lab';
import type { FunctionDeclaration } from '../core/declarations';
import { lastLineOf, lineOf } from '../diagnostics/source';
import type { InstanceName } from '../languages/language';
import type { Module } from '../lir/lir';

/** One program under one strategy. */
export interface Translation {
  bodies(): readonly CompiledBody[];
  /** Core, as the strategy leaves it. */
  print(): readonly LinkedLine[];
  /** Only `mono` is asked. Unlike the rest, it does not refuse a program that runs away. */
  graph?(): Instantiations;
  link(options: { readonly counting: boolean }): Module;
}

/** Under the language's own strategy, whose decisions the real compiler can confirm. */
export interface HomeTranslation extends Translation {
  analyze(): Analysis;
}

export function compiledBody(
  { span }: FunctionDeclaration,
  name: InstanceName,
  instantiations: readonly string[] = [],
): CompiledBody {
  return { ...name, instantiations, firstLine: lineOf(span), lastLine: lastLineOf(span) };
}
