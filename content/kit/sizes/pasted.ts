/** What the types that count bodies under other strategies must know of a pasted Rust program. */
import { decline, type Pasted } from '../../question-type';
import { runTrials } from '../../trials';
import { TAGS } from '../blanks';
import { unique } from '../lists';
import { crateOf, finiteGraphOf, functionsOf } from '../pasted-rust';
import { instancesOf } from '../trace';
import { sizeInquiry, sizesFrom } from './inquiry';
import { keyedIn, misfitAmong } from './keys';

const MOST_INSTANCES = 24;

/** The first few generic functions that have more than one instance, and belong to no trait. */
export function copiedFunctionsIn(program: Pasted<'rust'>): string[] {
  const graph = finiteGraphOf(program);
  const { isLibrary, hasConstantGuards } = crateOf(program);
  if (isLibrary) decline('A library has no `main` to follow the calls from.');
  if (hasConstantGuards) decline('It has a constant guard, for which the prompt has no rule.');
  const functions = functionsOf(graph.nodes)
    .filter((name) => {
      const instances = instancesOf(graph, name);
      const isPlain = instances.every(({ label }) => !/^<.* as |\{closure/.test(label));
      return instances.length > 1 && isPlain;
    })
    .slice(0, TAGS.length);
  if (functions.length === 0) decline('No generic function has more than one instance.');
  if (functions.flatMap((name) => instancesOf(graph, name)).length > MOST_INSTANCES) {
    decline(`There are more than ${MOST_INSTANCES} instances to sort into bodies.`);
  }
  return functions;
}

/** Why `size_of` does not give the key of every instantiation, as a prompt would say; or `null`. */
export async function faultInSizes(
  program: Pasted<'rust'>,
  functions: readonly string[],
): Promise<string | null> {
  const { graph } = program.analysis;
  const instances = functions.flatMap((name) => instancesOf(graph, name));
  const types = unique(instances.flatMap(({ bindings }) => bindings.map(({ type }) => type)));
  const facts = program.factsOf(sizeInquiry(program.source, types));
  if (!facts) return 'A type argument has no size, or no name by which to ask for it.';

  const sizes = sizesFrom(facts, types);
  const trials = await runTrials(program, [{ strategy: 'size', functions, isCounted: false }]);
  const keyed = functions.flatMap((name) => keyedIn(graph, trials, name));
  if (keyed.length !== instances.length) return 'Not every instance has a body of a known size.';
  const misfit = misfitAmong(keyed, (type) => sizes.get(type));
  return misfit === undefined
    ? null
    : `Specimen’s \`size\` strategy does not key \`${misfit}\` by what \`size_of\` says.`;
}
