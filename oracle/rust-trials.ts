/**
 * What rustc can say of a trial. Under `mono` the bodies are its instances, and under `size` they are
 * its instances keyed by its own `size_of`. It has no say in other strategies' bodies, or in counts.
 */
import type { InstanceNode, MonoFacts } from '@specimen/compiler';
import { unique } from '@/content/kit/lists';
import { sizeInquiry, sizesFrom } from '@/content/kit/sizes/inquiry';
import type { Body, Trial, Trials } from '@/content/trials';
import type { Submitted } from './judge';

export function inquiriesFor(submitted: Submitted<'rust'>): string[] {
  return submitted.trials?.size ? [sizeInquiry(submitted.variant.source, typesOf(submitted))] : [];
}

/** `sizes` is rustc's answer to the inquiry. */
export function trialsByRustc(
  submitted: Submitted<'rust'>,
  facts: MonoFacts,
  sizes: MonoFacts | null,
): Trials {
  const { mono, size, ...others } = submitted.trials ?? {};
  const instances = 'instances' in facts ? facts.instances : {};
  const sizeOf = sizes && sizesFrom(sizes, typesOf(submitted));

  function keyedBy(ours: Trial, keyOf: (name: string, instance: string) => string): Trial {
    const bodies = functionsOf(ours).flatMap((name) =>
      unique((instances[name] ?? []).map((instance) => keyOf(name, instance))).map((key): Body => ({
        function: name,
        arguments: key,
        instantiations: [],
      })),
    );
    return { ...ours, bodies };
  }

  /** Our graph serves only to cut an instance's name into its types. */
  function sizesOf(name: string, instance: string): string {
    const node = nodesOf(submitted).find(
      (one) => one.function === name && one.arguments === instance,
    );
    return node?.bindings.map(({ type }) => sizeOf?.get(type) ?? type).join() ?? instance;
  }

  return {
    ...others,
    ...(mono && { mono: keyedBy(mono, (_, instance) => instance) }),
    ...(size && { size: keyedBy(size, sizesOf) }),
  };
}

function functionsOf(trial: Trial | undefined): string[] {
  return unique(trial?.bodies.map((body) => body.function) ?? []);
}

function nodesOf({ analysis, trials }: Submitted<'rust'>): InstanceNode[] {
  const functions = functionsOf(trials?.size);
  return analysis.graph.nodes.filter((node) => functions.includes(node.function));
}

function typesOf(submitted: Submitted<'rust'>): string[] {
  return unique(nodesOf(submitted).flatMap(({ bindings }) => bindings.map(({ type }) => type)));
}
