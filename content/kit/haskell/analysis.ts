/** Querying what the compiler reports of a Haskell program. */
import type { Binding, Derivation, DictionaryAnalysis, DictionaryFacts } from '@specimen/compiler';
import type { Translation } from '../../presentation';
import { namesIn, type Type } from '../types';
import { ancestryOf, type Given, type Proof, type Setting } from './entailment';
import { canSpellType, readConstraint, readType } from './read';

/** The library's classes that generated programs use. */
export const LIBRARY_CLASSES = ['Eq', 'Ord', 'Show'];

/** A definition as GHC's Core shows it too. The order of its calls carries no meaning. */
export interface Passing {
  readonly parameters: readonly string[];
  readonly calls: readonly { readonly callee: string; readonly arguments: readonly string[] }[];
}

export interface PassingFacts extends DictionaryFacts {
  readonly bindings: Readonly<Record<string, Passing>>;
}

export function passingOf({ parameters, sites }: Binding): Passing {
  return {
    parameters: parameters.map(({ name }) => name),
    calls: sites.map((site) => ({
      callee: site.callee,
      arguments: site.arguments.map(({ expression }) => expression),
    })),
  };
}

export function passingFactsOf({ facts, bindings }: DictionaryAnalysis): PassingFacts {
  return {
    ...facts,
    bindings: Object.fromEntries(bindings.map((binding) => [binding.name, passingOf(binding)])),
  };
}

export function callsOf(facts: PassingFacts, binding: string, callee: string): string[][] {
  const calls = facts.bindings[binding]?.calls.filter((call) => call.callee === callee) ?? [];
  return calls.map((call) => [...call.arguments]);
}

export function bindingNamed({ bindings }: DictionaryAnalysis, name: string): Binding {
  const binding = bindings.find((one) => one.name === name);
  if (!binding) throw new Error(`the program defines no ${name}`);
  return binding;
}

export function proofOf({ constraint, rule, name, premises }: Derivation): Proof {
  return { constraint: readConstraint(constraint), rule, name, premises: premises.map(proofOf) };
}

export function givensIn({ parameters }: Binding): Given[] {
  return parameters.map(({ name, constraint }) => ({
    name,
    constraint: readConstraint(constraint),
  }));
}

/**
 * All that a proof about these types can use: the classes that are asked for and their
 * subclasses, with the program's instances, and the library's for the constructors of the types.
 */
export function settingOf(
  analysis: DictionaryAnalysis,
  givens: Given[],
  types: readonly Type[],
  asked: readonly string[] = LIBRARY_CLASSES,
): Setting {
  const all = analysis.classes.map(({ name, superclasses, line }) => ({
    name,
    superclasses: [...superclasses],
    line,
  }));
  const classes = all
    .filter(
      ({ name, line }) =>
        line !== null || ancestryOf(all, name).some((above) => asked.includes(above)),
    )
    .map(({ name, superclasses }) => ({ name, superclasses }));
  const constructors = types.flatMap(namesIn);
  const wanted = new Set(classes.flatMap(({ name }) => constructors.map((c) => `$f${name}${c}`)));
  const instances = analysis.instances
    .filter(({ name, line }) => line !== null || wanted.has(name))
    .filter(({ type, context }) => [type, ...context.map((one) => one.type)].every(canSpellType))
    .map((instance) => ({
      name: instance.name,
      head: { class: instance.class, type: readType(instance.type) },
      context: instance.context.map((one) => ({ class: one.class, type: readType(one.type) })),
      isWritten: instance.line !== null && !instance.isDerived,
    }));
  return { classes, instances, givens };
}

export function translationOf({ listing }: DictionaryAnalysis): Translation {
  return {
    title: 'With dictionaries',
    lines: listing.map(({ sourceLine, parts }) => ({ sourceLine, parts: [...parts] })),
  };
}
