/** The directives that become a figure, such as `::graph[shipping.rs]`. */
import { Diagnostic, type Derivation } from '@specimen/compiler';
import { highlight } from '../highlight';
import { translationOf as withDictionaries } from '../kit/haskell/analysis';
import { translationOf as afterErasure } from '../kit/java/sites';
import { drawGraph, worklistSteps } from '../kit/worklist';
import { levelSchema, type Tree } from '../presentation';
import { questionType } from '../registry';
import { found, type Directive } from './directive';
import type { Figure } from './lesson';
import { listingOf, plainLines } from './listings';
import { notationOf } from './notations';
import { readRecording } from './recording';

export const FIGURES: Partial<Record<string, (directive: Directive) => Figure | Promise<Figure>>> =
  {
    listing: async (directive) => ({ kind: 'listing', listing: await listingOf(directive) }),
    translation,
    output,
    refusal,
    assembly,
    recording,
    graph,
    worklist,
    proof,
    practice,
  };

async function translation(directive: Directive): Promise<Figure> {
  const { folder, subject: file } = directive;
  const language = found(notationOf(file)?.language, `translation of ${file}`);
  return {
    kind: 'translation',
    listing: await listingOf(directive),
    language,
    translation:
      language === 'java'
        ? afterErasure(folder.analysis(file, 'erasure'))
        : withDictionaries(folder.analysis(file, 'dictionary')),
  };
}

async function output({ folder, subject: file }: Directive): Promise<Figure> {
  const { stdout, stderr } = await folder.run(file);
  return { kind: 'output', title: `What ${file} prints`, lines: plainLines(stdout + stderr) };
}

function refusal({ folder, subject: file }: Directive): Figure {
  try {
    folder.build(file);
  } catch (error) {
    if (!(error instanceof Diagnostic)) throw error;
    const title = `Why Specimen does not build ${file}`;
    return { kind: 'output', title, lines: plainLines(error.render()) };
  }
  throw new Error(`${file} builds`);
}

async function assembly(directive: Directive): Promise<Figure> {
  const name = directive.option('of');
  const { folder, subject: file } = directive;
  const isOptimised = directive.optional('optimised') !== undefined;
  const { executable } = isOptimised ? folder.optimised(file) : folder.build(file);
  const symbol = found(
    executable.symbols.find((one) => one.name === name),
    `symbol ${name}`,
  );
  const lines = await highlight(executable.assembly(symbol), 'asm');
  return {
    kind: 'output',
    title: `${name}, as Specimen ${isOptimised ? 'optimises' : 'compiles'} it`,
    lines,
  };
}

function recording({ folder, subject: file }: Directive): Figure {
  const exchanges = readRecording(folder.show(file));
  if (exchanges.every(({ output }) => output === '')) throw new Error(`${file} is not recorded`);
  return { kind: 'recording', exchanges };
}

/** A runaway's graph is the first turns of its cycle. */
function graph({ folder, subject: file }: Directive): Figure {
  const analysis = folder.analysis(file, 'mono');
  const drawn = drawGraph(analysis.graph, [], analysis.cycle.find(({ grows }) => grows)?.line);
  if (analysis.cycle.length > 0) {
    const last = drawn.nodes.length - 1;
    drawn.nodes.push({ label: '…', role: 'more' });
    drawn.edges.push({ from: last, to: last + 1, label: '', grows: false });
  }
  return { kind: 'graph', title: `The instantiation graph of ${file}`, graph: drawn };
}

function worklist({ folder, subject: file }: Directive): Figure {
  const analysis = folder.analysis(file, 'mono');
  const drawn = drawGraph(analysis.graph, []);
  const steps = worklistSteps(analysis.graph, drawn);
  return { kind: 'worklist', title: `Collecting ${file}`, graph: drawn, steps };
}

/** Of the first dictionary that the binding passes to the function that `site` names. */
function proof(directive: Directive): Figure {
  const name = directive.option('site');
  const site = directive.binding().sites.find(({ callee }) => callee === name);
  return { kind: 'proof', tree: treeOf(found(site?.arguments[0], `dictionary for ${name}`)) };
}

function treeOf(root: Derivation): Tree {
  const nodes: Tree['nodes'] = [];
  const add = ({ constraint, rule, name, premises }: Derivation): number => {
    const node: Tree['nodes'][number] = { constraint, rule, name, premises: [] };
    const index = nodes.push(node) - 1;
    node.premises = premises.map(add);
    return index;
  };
  add(root);
  return { dictionary: root.expression, nodes };
}

function practice(directive: Directive): Figure {
  const { id: type, title, summary } = questionType(directive.subject);
  const level = levelSchema.parse(Number(directive.optional('level') ?? 1));
  return { kind: 'practice', type, level, title, summary };
}
