/** Any function or method with instances, if each of them can be named by a type for each parameter. */
import type { InstanceNode } from '@specimen/compiler';
import { at, unique } from '../../kit/lists';
import { crateOf, finiteGraphOf, functionsOf } from '../../kit/pasted-rust';
import { code, quoted } from '../../kit/prose';
import { readExactly } from '../../kit/read-types';
import { instancesOf, isTraitMethod } from '../../kit/trace';
import { decline, type Asking, type Candidate, type Pasted } from '../../question-type';
import { asOneType, type Plan, type Subject } from './model';

const MOST_LISTED = 10;
const NO_TRAPS: Plan = { unreached: null, idleLine: null, aliasLine: null };

export function subjectsIn(program: Pasted<'rust'>): Candidate<Subject, Plan>[] {
  const graph = finiteGraphOf(program);
  const crate = crateOf(program);
  const functions = functionsOf(graph.nodes)
    .map((name) => ({ name, instances: instancesOf(graph, name) }))
    .sort((a, b) => b.instances.length - a.instances.length);
  if (functions.length === 0) decline('No generic function of the program gets an instance.');

  return functions.map(({ name, instances }) => ({
    about: code(name),
    ask(): Asking<Subject, Plan> {
      if (instances.length > MOST_LISTED) {
        decline(
          `It has ${instances.length} instances, and an answer lists at most ${MOST_LISTED}.`,
        );
      }
      const parameters = parametersOf(instances);
      for (const entry of instances.map((node) => node.arguments ?? '')) {
        if (!readExactly(asOneType(entry, parameters.length > 1))) {
          decline(`It has an instance at ${quoted(entry)}, which an answer has no way to spell.`);
        }
      }
      return { subject: { function: name, alias: null, parameters, crate }, plan: NO_TRAPS };
    },
  }));
}

/** The names by which the prompt can ask for what the facts list. */
function parametersOf(instances: readonly InstanceNode[]): string[] {
  const flat = (entry: string): string => asOneType(entry, true);
  if (instances.every(isTraitMethod)) {
    if (instances.every(({ label, arguments: self }) => isOnlyFor(label, self))) return ['Self'];
    decline('The trait or the method has type parameters of its own, besides `Self`.');
  }
  const { bindings, firstLine } = at(instances, 0);
  if (instances.some((node) => node.firstLine !== firstLine)) {
    decline('The name belongs to more than one definition.');
  }
  const areListed = instances.every(
    (node) => flat(node.bindings.map(({ type }) => type).join(', ')) === flat(node.arguments ?? ''),
  );
  if (!areListed) decline('Its impl does not leave every argument of its type open.');
  const names = bindings.map(({ parameter }) => parameter);
  if (unique(names).length < names.length) decline('Two of its type parameters have one name.');
  return names;
}

function isOnlyFor(label: string, self: string | null): boolean {
  return label.startsWith(`<${self} as `);
}
