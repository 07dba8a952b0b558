import type { ErasureAnalysis, ErasureFacts, Override } from '@specimen/compiler';
import { signatureOf } from '../../kit/java/read-signatures';
import { typesOf, unnested, type Signature } from '../../kit/java/types';
import { at } from '../../kit/lists';
import type { Solved } from '../../question-type';

export interface Plan {
  /** The superclass of each class that extends another of the program's implementers. */
  readonly parents: ReadonlyMap<string, string>;
}

/** Each bridge has its owner and its name. */
export type Answer = readonly Signature[];

export type SolvedBridge = Solved<'java', null, Plan, Answer>;

export function bridgesIn({ bridges }: ErasureFacts): Signature[] {
  return bridges.map(({ method, descriptor }) => {
    const names = method.split('.');
    return signatureOf(at(names, 0), at(names, 1), descriptor);
  });
}

/**
 * Those worth a thought, in the order of the source. That leaves out `toString`, and the plain
 * overriding of a class that has already filled in the type argument.
 */
export function overridesOf({ overrides }: ErasureAnalysis): Override[] {
  const owners = ['Object', ...overrides.map(({ owner }) => owner)];
  const isPlain = (override: Override): boolean =>
    override.outcome === 'same-erasure' &&
    !isGeneric(override) &&
    owners.includes(override.inherited.declared.owner);
  return overrides
    .filter((override) => !isPlain(override))
    .sort((a, b) => a.line - b.line || (a.implementationLine ?? 0) - (b.implementationLine ?? 0));
}

/** Whether erasure changes the inherited method. */
export function isGeneric({ inherited }: Override): boolean {
  return typesOf(inherited.declared).some(
    (type, index) => asWritten(type) !== unnested(at(typesOf(inherited.erased), index)),
  );
}

/** `Node[]`, from `Tree.Node...`. */
function asWritten(type: string): string {
  return type.replace('...', '[]').replace(/\w+[.$]/g, '');
}

/** Whether the class writes the method itself. */
export function isDeclared({ owner, implementation }: Override): boolean {
  return implementation.owner === owner;
}

/** The bridge that the override has, or would have. */
export function bridgeFor({ owner, inherited }: Override): Signature {
  return { ...inherited.erased, owner };
}

export const BRIDGE_RULE = 'A bridge is a method that `javap -p -v` marks `ACC_BRIDGE`.';
