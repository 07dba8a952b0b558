/**
 * Any function with a constrained signature whose calls pass dictionaries. It may have several
 * equations, which share blank A, and operators whose operands hold calls. So the blanks take their
 * order from the compiler's translation, and each is matched with the site that it spells.
 */
import type { Binding, DictionaryAnalysis, DictionarySite } from '@specimen/compiler';
import { proofOf } from '../../kit/haskell/analysis';
import { contextNotes, settingFor, superclassNotes } from '../../kit/haskell/pasted';
import { at } from '../../kit/lists';
import { code } from '../../kit/prose';
import { decline, type Asking, type Candidate, type Pasted } from '../../question-type';
import { CALL_TAGS, type Subject } from './model';

/** The grader tries every naming of them. */
const MOST_PARAMETERS = 4;
const MOST_LINES = 16;

const UNPLACED = 'It passes a dictionary that has no place in its translation.';

type Line = DictionaryAnalysis['listing'][number];

/** Parameters or dictionaries that stand side by side. */
interface Gap {
  readonly mark: 'parameter' | 'dictionary';
  readonly terms: string[];
  /** The text that leads up to it. */
  readonly before: string;
}

export function subjectsIn(program: Pasted<'haskell'>): Candidate<Subject, null>[] {
  const bindings = program.analysis.bindings.filter(
    ({ parameters, sites }) => parameters.length > 0 && sites.length > 0,
  );
  if (bindings.length === 0) decline('No function both takes a dictionary and passes one.');
  return bindings.map((binding) => ({
    about: code(binding.name),
    ask: (): Asking<Subject, null> => ({ subject: subjectOf(program, binding), plan: null }),
  }));
}

function subjectOf(program: Pasted<'haskell'>, binding: Binding): Subject {
  const { analysis } = program;
  const { name, sites, parameters } = binding;
  if (!binding.hasSignature) {
    decline('It has no signature, and GHC specifies no order for the context that it infers.');
  }
  if (sites.length > CALL_TAGS.length) {
    decline(
      `It has ${sites.length} calls that pass dictionaries, and a question has at most ${CALL_TAGS.length}.`,
    );
  }
  if (parameters.length > MOST_PARAMETERS) {
    decline(`It has more than ${MOST_PARAMETERS} constraints.`);
  }
  const setting = settingFor(
    analysis,
    binding,
    sites.flatMap((site) => site.arguments),
  );

  const order: number[] = [];
  function blankFor({ mark, terms, before }: Gap): number {
    if (mark === 'parameter') {
      const isOwn = terms.join() === parameters.map((one) => one.name).join();
      return isOwn ? 0 : decline('A local function takes dictionaries too.');
    }
    const site = sites.findIndex(
      (one, index) => !order.includes(index) && spells(one, before, terms),
    );
    return site < 0 ? decline(UNPLACED) : order.push(site);
  }
  const template = equationsOf(program, binding).map((line) =>
    piecesOf(line).map((piece) => (typeof piece === 'string' ? piece : blankFor(piece))),
  );
  if (order.length < sites.length || !template.flat().includes(0)) decline(UNPLACED);

  const calls = order.map((site, index) => {
    const { callee, arguments: passed } = at(sites, site);
    const needs = passed.map((one) => proofOf(one).constraint);
    return { tag: at(CALL_TAGS, index), callee, needs, site };
  });
  const notes = [...superclassNotes(analysis, setting), ...contextNotes(analysis, sites)];
  return { binding: name, template, calls, setting, notes };
}

/** The signature is left out, since its translation lists the parameters. */
function equationsOf({ code: text, analysis }: Pasted<'haskell'>, binding: Binding): Line[] {
  const lines = text.split('\n');
  const own = analysis.listing.filter(
    ({ sourceLine: n }) => n !== null && n >= binding.firstLine && n <= binding.lastLine,
  );
  const first = own.findIndex(({ sourceLine, parts }) => {
    const startsAtMargin = /^\S/.test(at(lines, (sourceLine ?? 1) - 1));
    return (
      startsAtMargin &&
      parts.some((part) => part.mark === 'parameter' && part.text.startsWith('$d'))
    );
  });
  if (first < 0) decline('Its equations do not start at the margin.');
  if (own.length - first > MOST_LINES) decline(`It has more than ${MOST_LINES} lines.`);
  return own.slice(first);
}

function piecesOf({ parts }: Line): (string | Gap)[] {
  const pieces: (string | Gap)[] = [];
  let text = '';
  for (const { mark, text: part } of parts) {
    const last = pieces.at(-1);
    if (mark !== 'parameter' && mark !== 'dictionary') {
      text += part;
      continue;
    }
    if (typeof last === 'object' && last.mark === mark && text === ' ') last.terms.push(part);
    else pieces.push(text, { mark, terms: [part], before: text });
    text = '';
  }
  return [...pieces, text];
}

function spells(
  { callee, arguments: passed }: DictionarySite,
  before: string,
  terms: readonly string[],
): boolean {
  const written = passed.map(({ expression, premises }) =>
    premises.length > 0 ? `(${expression})` : expression,
  );
  const isCallee = [`${callee} `, `(${callee}) `].some((name) => before.endsWith(name));
  return isCallee && written.join() === terms.join();
}
