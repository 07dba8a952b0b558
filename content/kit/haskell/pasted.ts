/** Whether a pasted program's proofs follow the rules that a prompt states, and what else it must state. */
import type { Binding, Derivation, DictionaryAnalysis, DictionarySite } from '@specimen/compiler';
import { decline } from '../../question-type';
import { unique } from '../lists';
import { code, listOf, quoted } from '../prose';
import { givensIn, LIBRARY_CLASSES, proofOf, settingOf } from './analysis';
import { hasOddContext } from './beliefs';
import { ancestryOf, instanceNamed, nodesOf, type Setting } from './entailment';
import { canSpellDictionary, canSpellType } from './read';
import { isVariable, showConstraint } from './types';

const MOST_STEPS = 16;

export function stepsOf(derivation: Derivation): Derivation[] {
  return [derivation, ...derivation.premises.flatMap(stepsOf)];
}

/** The setting of these proofs in this binding. It declines unless the prompt's rules cover them. */
export function settingFor(
  analysis: DictionaryAnalysis,
  binding: Binding,
  derivations: readonly Derivation[],
): Setting {
  if (derivations.some((one) => stepsOf(one).length > MOST_STEPS)) {
    decline(`A dictionary has more than ${MOST_STEPS} parts.`);
  }
  for (const { constraint } of binding.parameters) checkSpelling(constraint, canSpellType);
  const steps = derivations.flatMap(stepsOf);
  const own = binding.parameters.map(({ name }) => name);
  if (steps.some(({ rule, name }) => rule === 'given' && !own.includes(name))) {
    decline('It uses a dictionary that a local function takes.');
  }
  for (const { constraint, name } of steps) {
    checkSpelling(constraint, canSpellType);
    checkSpelling(name, canSpellDictionary);
  }
  const givens = givensIn(binding);
  if (givens.some(({ constraint: { type } }) => !isVariable(type.name) || type.args.length > 0)) {
    decline('Its context constrains something other than a type variable.');
  }

  const nodes = derivations.map(proofOf).flatMap(nodesOf);
  const asked = [...givens, ...nodes].flatMap(({ constraint }) =>
    ancestryOf(classesOf(analysis), constraint.class),
  );
  const types = nodes.map(({ constraint }) => constraint.type);
  const setting = settingOf(analysis, givens, types, [...LIBRARY_CLASSES, ...asked]);
  for (const { rule, name, constraint } of nodes) {
    if (rule !== 'instance') continue;
    const instance = instanceNamed(setting, name);
    const namesakes = analysis.instances.filter(
      (one) =>
        one.line !== null &&
        one.name.replace(/(?<=\D)\d+$/, '').toLowerCase() === name.toLowerCase(),
    );
    if (name !== `$f${constraint.class}${constraint.type.name}` || namesakes.length > 1) {
      decline(
        `The name of ${code(name)} clashes with another, and versions of GHC settle that differently.`,
      );
    }
    if (!instance) decline(`An answer has no way to spell the type of ${code(name)}.`);
    if (!instance.isWritten && instance.context.length > 0 && hasOddContext(instance)) {
      decline(
        `The context of ${code(name)} is not written in the program, and is not the usual one.`,
      );
    }
    if (!instance.isWritten && instance.context.length === 0 && constraint.type.args.length > 0) {
      decline(
        `${code(showConstraint(constraint))} asks nothing of its type’s arguments, against the rule that the prompt states.`,
      );
    }
  }
  return setting;
}

function checkSpelling(text: string, canSpell: (text: string) => boolean): void {
  if (canSpell(text)) return;
  const isAlias = /(list|unit|tuple[23])\b/i.test(text);
  decline(
    isAlias
      ? `In an answer, a name that ends like ${quoted(text)} stands for a list or a tuple, as in newer GHCs. Rename the type.`
      : `An answer has no way to spell ${quoted(text)}.`,
  );
}

function classesOf({ classes }: DictionaryAnalysis): Setting['classes'] {
  return classes.map(({ name, superclasses }) => ({ name, superclasses: [...superclasses] }));
}

/** The superclasses of the library's classes in the context, where the prompt's rule has not given them. */
export function superclassNotes(analysis: DictionaryAnalysis, { givens }: Setting): string[] {
  const held = givens.flatMap(({ constraint }) =>
    ancestryOf(classesOf(analysis), constraint.class),
  );
  return analysis.classes
    .filter(({ name, line }) => line === null && name !== 'Ord' && held.includes(name))
    .filter(({ superclasses }) => superclasses.length > 0)
    .map(({ name, superclasses }) =>
      superclasses.length === 1
        ? `The superclass of ${code(name)} is ${listOf(superclasses.map(code))}.`
        : `The superclasses of ${code(name)} are ${listOf(superclasses.map(code))}, in that order.`,
    );
}

/** The contexts of the library's functions, where their order matters. */
export function contextNotes(
  analysis: DictionaryAnalysis,
  sites: readonly DictionarySite[],
): string[] {
  const isOwn = (callee: string): boolean =>
    analysis.bindings.some(
      ({ name, hasSignature }) => hasSignature && [callee, `(${callee})`].includes(name),
    );
  return unique(
    sites
      .filter((site) => site.arguments.length > 1 && !isOwn(site.callee))
      .map((site) => {
        const classes = site.arguments.map((one) => code(proofOf(one).constraint.class));
        return `${code(site.callee)} takes dictionaries for ${listOf(classes)}, in that order.`;
      }),
  );
}
