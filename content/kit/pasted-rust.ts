/** What the types that ask about instances must know of a pasted Rust program, and say of it. */
import type { InstanceGraph, InstanceNode } from '@specimen/compiler';
import { z } from 'zod';
import type { Block, Explanation } from '../presentation';
import { decline, type Pasted } from '../question-type';
import { unique } from './lists';
import { code, LITERAL_RULE, rustcRules, sentences } from './prose';
import { leadingTo } from './trace';
import { drawGraph, worklistSteps } from './worklist';

/** More than this is too many to follow by hand. */
const MOST_INSTANCES = 500;
const MOST_DRAWN = { nodes: 24, edges: 48 };

const CONSTANT_GUARD =
  /(\b(if|while|match)\b|&&|\|\|)[\s(!]*(true|false)\b|:\s*bool\s*=\s*(true|false)/;
const FLAG = /\blet\s+(\w+)\s*(?::\s*bool\s*)?=\s*(?:true|false)\s*;/g;

/** What a generated program never has, and so the prompt of a pasted one must mention. */
export const crateSchema = z.object({
  isLibrary: z.boolean(),
  hasAliases: z.boolean(),
  hasConstantGuards: z.boolean(),
});
export type Crate = z.infer<typeof crateSchema>;

/** It declines a program whose instances no short rule settles. */
export function crateOf({ code: text, analysis: { graph } }: Pasted<'rust'>): Crate {
  if (graph.nodes.length > MOST_INSTANCES) {
    decline(`The program has more than ${MOST_INSTANCES} instances, which is too many to follow.`);
  }
  if (/#\s*\[\s*inline\s*\(\s*always/.test(text)) {
    decline('A function that is marked `#[inline(always)]` leaves no instance to count.');
  }
  for (const [, flag = ''] of text.matchAll(FLAG)) {
    if (new RegExp(String.raw`(\b(if|while|match)\b|&&|\|\|)[\s(!]*${flag}\b`).test(text)) {
      decline(
        `The flag ${code(flag)} never changes. Whether a call behind it gets an instance differs between versions of rustc.`,
      );
    }
  }
  return {
    isLibrary: !graph.nodes.some(({ isRoot, label }) => isRoot && label === 'main'),
    hasAliases: /\btype\s+\w+[^;{]*=/.test(text),
    hasConstantGuards: CONSTANT_GUARD.test(text),
  };
}

/** For a type that needs a finite set of instances. */
export function finiteGraphOf({ facts, analysis }: Pasted<'rust'>): InstanceGraph {
  if ('diverges' in facts) decline('The program does not build: it needs instances without end.');
  return analysis.graph;
}

export function functionsOf(nodes: readonly InstanceNode[]): string[] {
  return unique(nodes.filter((node) => node.arguments !== null).map((node) => node.function));
}

/** The rules of a question about instances, with the type's own at the end. */
export function instanceRules(crate: Crate | undefined, ...own: readonly string[]): Block {
  if (!crate) return rustcRules(LITERAL_RULE, ...own);
  const rules = sentences(
    LITERAL_RULE,
    crate.hasConstantGuards && 'A call behind a constant, as in `if false`, gets no instance.',
    ...own,
  );
  if (!crate.isLibrary) return rustcRules(rules);
  const opening =
    'As rustc builds it, unoptimised, as a library: from the exported functions and the methods of trait impls that are neither generic nor `#[inline]`.';
  return { kind: 'rules', text: sentences(opening, rules) };
}

/** The search, as far as it leads to these functions. If that is too large to draw, it has no steps. */
export function searchFor(whole: InstanceGraph, functions: readonly string[]): Explanation {
  const graph = leadingTo(whole, functions);
  if (graph.nodes.length > MOST_DRAWN.nodes || graph.edges.length > MOST_DRAWN.edges) {
    return { graph: null, steps: [] };
  }
  const drawing = drawGraph(graph, functions);
  return { graph: drawing, steps: worklistSteps(graph, drawing, 'bears on the question') };
}
