/** Each wrong solver decides afresh, for every override, whether there is a bridge and which. */
import type { Override } from '@specimen/compiler';
import {
  elementOf,
  typesOf,
  unnested,
  withoutArguments,
  type Signature,
} from '../../kit/java/types';
import { at } from '../../kit/lists';
import type { MisconceptionId } from '../../misconceptions';
import type { Mistake } from '../../question-type';
import { writeBridge } from './answers';
import {
  bridgeFor,
  isDeclared,
  isGeneric,
  overridesOf,
  type Answer,
  type SolvedBridge,
} from './model';

type Rule = (override: Override) => Signature | false;

export function misconceive({ analysis, plan, answer }: SolvedBridge): Mistake<Answer>[] {
  const real = answer.map(writeBridge);
  const unless =
    (isSpared: (override: Override) => boolean): Rule =>
    (override) =>
      override.outcome === 'bridged' && !isSpared(override) && bridgeFor(override);
  const parentHasIt = (override: Override): boolean => {
    const owner = plan.parents.get(override.owner) ?? null;
    return real.includes(writeBridge({ ...bridgeFor(override), owner }));
  };
  const rules: readonly (readonly [MisconceptionId, Rule])[] = [
    ['bridge-needs-declaration', unless((override) => !isDeclared(override))],
    ['bridge-inherited', unless(parentHasIt)],
    ['result-needs-no-bridge', unless(differsOnlyInResult)],
    [
      'every-override-bridged',
      (override): Signature | false =>
        (override.outcome === 'bridged' || (isDeclared(override) && isGeneric(override))) &&
        bridgeFor(override),
    ],
    ['erases-to-object', bridgeFromObject],
    [
      'bridge-has-own-signature',
      ({ owner, outcome, implementation }): Signature | false =>
        outcome === 'bridged' && { ...implementation, owner },
    ],
  ];
  return rules.map(([misconception, rule]) => {
    const bridges = overridesOf(analysis).flatMap((override) => rule(override) || []);
    return {
      misconception,
      answer: [...new Map(bridges.map((each) => [writeBridge(each), each])).values()],
    };
  });
}

function differsOnlyInResult({ inherited, implementation }: Override): boolean {
  return inherited.erased.parameters.join() === implementation.parameters.join();
}

function bridgeFromObject(override: Override): Signature | false {
  const { owner, inherited, implementation, outcome } = override;
  // A type whose name erasure changes is a variable.
  const [result = '', ...parameters] = typesOf(inherited.erased).map((erased, index) => {
    const declared = elementOf(withoutArguments(at(typesOf(inherited.declared), index)));
    const isVariable = declared.replace(/.*[.$]/, '') !== unnested(elementOf(erased));
    return isVariable ? erased.replace(/[^[]+/, 'Object') : erased;
  });
  const bridge = { owner, name: inherited.erased.name, parameters, result };
  const differs = typesOf(bridge).join() !== typesOf(implementation).join();
  return differs && (outcome === 'bridged' || isDeclared(override)) && bridge;
}
