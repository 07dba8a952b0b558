/** Copies under generics against `dyn`, the vtables that a program makes, and the slot that a call uses. */
import type { MonoAnalysis } from '@specimen/compiler';
import type { Evidence } from '../../evidence';
import { code, paragraph, rustcRules } from '../../kit/prose';
import { byTag, SHARE_RULE, TALLY, tallyInput, type Tally } from '../../kit/tally';
import { callsTo, instancesOf, rootOf } from '../../kit/trace';
import { tablesOf } from '../../kit/vtables';
import type { Level, Prompt } from '../../presentation';
import type { QuestionType } from '../../question-type';
import { levelOfCounting } from './effort';
import { explain, reasonFor } from './explain';
import { generate } from './generate';
import { misconceive } from './misconceive';
import { shortName, subjectSchema, vtablesFor, type Part, type Plan, type Subject } from './model';
import { subjectsIn } from './pasted';

export const dynVtable: QuestionType<'rust', Subject, Plan, Tally> = {
  id: 'dyn-vtable',
  title: 'Generic or dyn?',
  summary:
    'Count the copies and the vtables that a program needs, and find the slot that a call uses.',
  topic: 'code-sharing',
  tags: ['vtable'],
  language: 'rust',
  version: 1,
  runs: 'never',
  subjectSchema,
  generate,
  subjectsIn,
  measure,
  solve,
  misconceive,
  justify: (solved) => byTag(solved.subject.parts.map((part) => reasonFor(solved, part))),
  present,
  explain,
  ...TALLY,
};

function measure(analysis: MonoAnalysis, { trait, parts }: Subject): Level | null {
  const { graph } = analysis;
  const vtables = vtablesFor(tablesOf(analysis), trait);
  const methods = parts.flatMap((part) => (part.kind === 'method' ? part.name : []));
  const functions = parts.flatMap((part) => (part.kind === 'copies' ? part.name : []));
  const copies = (name: string): number => instancesOf(graph, name).length;
  const meets = functions.some(
    (name) =>
      callsTo(graph, name).some(({ from }) => from !== rootOf(graph).id) ||
      instancesOf(graph, name).some((node) => node.arguments?.startsWith('dyn ')),
  );
  return levelOfCounting({
    functions: functions.map(copies),
    methods: methods.map(copies),
    vtables: vtables.length,
    slots: vtables[0]?.slots.length ?? 0,
    meets,
  });
}

function solve({ facts, dispatch }: Evidence<'rust'>, { trait, parts }: Subject): Tally | null {
  if ('diverges' in facts || !dispatch) return null;
  const vtables = vtablesFor(dispatch.vtables, trait);
  const counts = parts.map((part) => {
    switch (part.kind) {
      case 'copies':
        // The facts list only generic functions.
        return facts.instances[part.name]?.length ?? 1;
      case 'method':
        return facts.instances[part.name]?.length ?? 0;
      case 'vtables':
        return vtables.length;
      case 'slot':
        if (part.call) return dispatch.virtualCalls[part.call.function]?.[0] ?? null;
        return vtables[0]?.slots.find(({ method }) => method === part.name)?.offset ?? null;
    }
  });
  return counts.includes(null) ? null : counts;
}

function labelOf(part: Part, trait: string): string {
  switch (part.kind) {
    case 'copies':
      return `Copies of ${code(part.name)}`;
    case 'method':
      return `Copies of the method ${code(shortName(part.name))}`;
    case 'vtables':
      return `Vtables for ${code(`dyn ${trait}`)}`;
    case 'slot':
      return part.call === null
        ? `Byte offset of the slot for ${code(shortName(part.name))}`
        : `Byte offset of the slot that line ${part.call.line} calls`;
  }
}

function present({ trait, parts }: Subject): Prompt {
  return {
    blocks: [
      paragraph(
        'How many copies of each function does the compiler generate, and how many vtables?',
        'Where in the vtable does the call find its method?',
      ),
      rustcRules(
        'Vtables are laid out as by rustc 1.95 for x86-64.',
        parts.some(({ kind }) => kind === 'method') &&
          'For a method, count each type for which it is compiled, by a default or by an impl.',
        SHARE_RULE,
      ),
    ],
    input: tallyInput(parts.map((part) => labelOf(part, trait))),
  };
}
