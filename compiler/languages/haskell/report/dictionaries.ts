/** Dictionaries under the names that GHC's Core gives them. */
import type { Derivation, DictionaryParameter } from '../../../api-dictionary';
import { lineOf, type Span } from '../../../diagnostics/source';
import { at, cached, present } from '../../../support';
import type { Module } from '../entities/module';
import type { Givens, Proof } from '../infer/entailment';
import { showPredicate } from './naming';
import type { Abstraction } from './usage';

export function lineIn(module: Module, span: Span): number | null {
  return module.isLibrary ? null : lineOf(span);
}

/** For one top-level definition, within which the parameters of one class are numbered in order. */
export class DictionaryNames {
  private readonly known = new Map<Givens, { readonly names: string[]; readonly line: number }>();

  constructor(abstractions: readonly Pick<Abstraction, 'givens' | 'span'>[]) {
    const totals = new Map<string, number>();
    const count = (name: string): number =>
      totals.set(name, (totals.get(name) ?? 0) + 1).get(name) ?? 0;
    const numbered = abstractions.map(({ givens, span }) => ({
      givens,
      span,
      parameters: givens.predicates.map(({ class: { name } }) => ({ name, number: count(name) })),
    }));
    for (const { givens, span, parameters } of numbered) {
      const names = parameters.map(
        ({ name, number }) => `$d${name}${totals.get(name) === 1 ? '' : `_${number}`}`,
      );
      cached(this.known, givens, () => ({ names, line: lineOf(span) }));
    }
  }

  parametersOf(givens: Givens): DictionaryParameter[] {
    const { names } = present(this.known.get(givens), 'givens');
    return givens.predicates.map((one, index) => ({
      name: at(names, index),
      constraint: showPredicate(one),
    }));
  }

  derive(proof: Proof): Derivation {
    const { name, line, premises: parts } = this.ruleOf(proof);
    const premises = parts.map((one) => this.derive(one));
    const expression = [name, ...premises.map(asArgument)].join(' ');
    return { constraint: showPredicate(proof), expression, rule: proof.rule, name, line, premises };
  }

  private ruleOf(proof: Proof): { name: string; line: number | null; premises: readonly Proof[] } {
    switch (proof.rule) {
      case 'given': {
        const { names, line } = present(this.known.get(proof.givens), 'givens');
        return { name: at(names, proof.index), line, premises: [] };
      }
      case 'superclass': {
        const { name, module, syntax } = proof.of.class;
        return {
          name: `$p${proof.index + 1}${name}`,
          line: lineIn(module, syntax.heading),
          premises: [proof.of],
        };
      }
      case 'instance': {
        const { instance, premises } = proof;
        return { name: instance.name(), line: lineIn(instance.module, instance.span), premises };
      }
    }
  }
}

export function asArgument({ expression, premises }: Derivation): string {
  return premises.length > 0 ? `(${expression})` : expression;
}
