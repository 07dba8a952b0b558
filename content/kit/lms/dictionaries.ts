/** Wrong dictionaries that look like right ones. */
import type { Choice } from '../../lms-form';
import { faultIn, type Setting } from '../haskell/entailment';
import { showTerms, type Constraint, type Dictionary } from '../haskell/types';
import { at, unique } from '../lists';
import type { Random } from '../random';
import { namesIn } from '../types';
import { oneAmong } from './choices';
import { candidatesFor, nearMissesAmong, type Vocabulary } from './near-misses';

/** What one call passes. */
type Passed = readonly Dictionary[];

/** A choice is wrong only if it proves the needs by no route at all, GHC's or another. */
export function dictionaryChoices(
  { setting, needs }: { setting: Setting; needs: readonly Constraint[] },
  right: Passed,
  believed: readonly Passed[],
  random: Random,
): Choice[] {
  const vocabulary = vocabularyIn(setting);
  // A parameter that the function lacks would give its choice away.
  const isInScope = (name: string): boolean =>
    !name.startsWith('$d') || setting.givens.some((given) => given.name === name);
  const candidates = candidatesFor(
    [right],
    believed.filter((passed) => passed.flatMap(namesIn).every(isInScope)),
    {
      nearMisses: (passed) => [passed.toReversed(), ...nearMissesAmong(passed, vocabulary)],
      isWrong: (passed) =>
        needs.some((need, index) => faultIn(setting, at(passed, index), need) !== null),
      write: showTerms,
    },
    random,
  );
  return oneAmong(showTerms(right), candidates, random);
}

/** A slip keeps to the class of the dictionary that it changes, or else takes another parameter. */
function vocabularyIn({ classes, instances, givens }: Setting): Vocabulary {
  const parameters = givens.map(({ name, constraint }) => ({ name, ...constraint, arity: 0 }));
  const known = [
    ...parameters,
    ...instances.map(({ name, head, context }) => ({ name, ...head, arity: context.length })),
    ...(givens.length === 0 ? [] : classes).flatMap(({ name, superclasses }) =>
      superclasses.map((above, index) => ({
        name: `$p${index + 1}${name}`,
        class: above,
        arity: 1,
      })),
    ),
  ];
  const classOf = ({ name }: Dictionary): string | undefined =>
    known.find((entry) => entry.name === name)?.class;
  const alike = (node: Dictionary, arity: number): string[] =>
    known
      .filter((entry) => entry.class === classOf(node) && entry.arity === arity)
      .map(({ name }) => name);
  return {
    insteadOf: (node) => [
      ...alike(node, node.args.length),
      ...(node.args.length === 0 ? parameters.map(({ name }) => name) : []),
    ],
    around(node): string[] {
      const owner = classOf(node);
      if (!owner) return [];
      const wrappers = unique([...alike(node, 1), `$f${owner}[]`]);
      return wrappers.length > 1 ? wrappers : [...wrappers, `$f${owner}Maybe`];
    },
  };
}
