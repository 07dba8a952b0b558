import type { InstanceEdge, InstanceNode } from '@specimen/compiler';
import { at, unique } from '../../kit/lists';
import { readType } from '../../kit/read-types';
import { callsFrom, callsTo, callTree, reachable, rootOf, targetOf } from '../../kit/trace';
import { isStr, named, printType, REFERENCE, substitute, type Type } from '../../kit/types';
import type { Mistake } from '../../question-type';
import { instanceOf, type Answer, type SolvedInstances } from './model';

/** Nobody would list more. */
const MOST_CALLS = 16;

export function misconceive(solved: SolvedInstances): Mistake<Answer>[] {
  const mistakes = solved.isPasted ? inAnyProgram(solved) : inPipeline(solved);
  return mistakes.filter((mistake) => mistake.answer.length > 0);
}

/** These follow no calls, which may go round in circles. */
function inAnyProgram({
  analysis: { graph },
  subject,
  answer,
}: SolvedInstances): Mistake<Answer>[] {
  const calls = callsTo(graph, subject.function);
  const needed = (edges: readonly InstanceEdge[]): Type[] =>
    edges.map((call) => instanceOf(subject, targetOf(graph, call).arguments ?? ''));
  const direct = calls.filter(({ from }) => at(graph.nodes, from).isRoot);
  return [
    { misconception: 'instance-per-call', answer: calls.length > MOST_CALLS ? [] : needed(calls) },
    { misconception: 'reference-is-referent', answer: distinct(answer.map(withoutBorrow)) },
    { misconception: 'direct-calls-only', answer: distinct(needed(direct)) },
  ];
}

function inPipeline({
  analysis: { graph },
  subject,
  plan,
  answer,
}: SolvedInstances): Mistake<Answer>[] {
  const main = rootOf(graph).id;
  const calls = callsTo(graph, subject.function);
  const everyCall = callsFrom(graph, rootOf(graph)).flatMap((call) => callTree(graph, call));
  const listed = (nodes: readonly InstanceNode[]): Type[] =>
    nodes.flatMap((node) =>
      node.function === subject.function && node.arguments ? [readType(node.arguments)] : [],
    );

  const mistakes: Mistake<Answer>[] = [
    {
      misconception: 'instance-per-call',
      answer: listed(everyCall.map((call) => targetOf(graph, call))),
    },
    {
      misconception: 'only-calls-that-run',
      answer: listed(reachable(graph, ({ line }) => line !== plan.idleLine)),
    },
    { misconception: 'reference-is-referent', answer: distinct(answer.map(withoutBorrow)) },
    {
      misconception: 'direct-calls-only',
      answer: listed(reachable(graph, ({ from }) => from === main)),
    },
    {
      misconception: 'parameter-as-argument',
      answer: distinct(calls.flatMap(({ callee }) => readType(callee).args)),
    },
  ];
  if (plan.unreached) {
    mistakes.push({
      misconception: 'unreachable-compiled',
      answer: [...answer, plan.unreached.type],
    });
  }
  if (subject.alias) {
    const renaming = new Map([[subject.alias.type.name, named(subject.alias.name)]]);
    const byAlias = listed(
      reachable(graph, ({ from, line }) => from !== main || line === plan.aliasLine),
    );
    const byOthers = listed(reachable(graph, ({ line }) => line !== plan.aliasLine));
    const apart = [...byOthers, ...byAlias.map((type) => substitute(type, renaming))];
    mistakes.push({ misconception: 'alias-is-new-type', answer: distinct(apart) });
  }
  return mistakes;
}

function withoutBorrow(type: Type): Type {
  return type.name === REFERENCE && !isStr(type) ? (type.args[0] ?? type) : type;
}

function distinct(types: readonly Type[]): Type[] {
  return unique(types.map(printType)).map(readType);
}
