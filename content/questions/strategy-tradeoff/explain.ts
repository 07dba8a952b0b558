import { TAGS } from '../../kit/blanks';
import { at, unique } from '../../kit/lists';
import { code, countedBodies, listOf, note, paragraph, table } from '../../kit/prose';
import { callsFrom, rootOf } from '../../kit/trace';
import { printType } from '../../kit/types';
import type { Block, Explanation, Step } from '../../presentation';
import { METHOD, type Design, type Statement } from './design';
import { isUniform, type Part, type SolvedTradeoff } from './model';
import { Prediction } from './predict';
import { labelOf } from './prompt';

const BODIES: Readonly<Record<Part['strategy'], string>> = {
  mono: 'Each list of type arguments gets a copy, however many calls use it.',
  erasure:
    'The types are gone, so each function has one body. A value’s class says what its methods are.',
  dictionary: 'Each function has one body, which takes a dictionary of methods for each bound.',
  clr: 'Every reference becomes `__Canon`, also inside a struct. Each other type keeps its identity.',
  size: 'Only the size of each type argument matters.',
};

const CALLS: Readonly<Record<Part['strategy'], string>> = {
  mono: 'Every body is compiled for its exact types, so it knows which impl to call.',
  erasure:
    'No generic body knows its types, so it finds the method through the class of the value.',
  dictionary: 'No generic body knows its types, so it finds the method in its dictionary.',
  clr:
    'A body for a value type calls the method directly. If the receiver’s type has ' +
    '`__Canon` in it, the body finds the method in its dictionary.',
  size:
    'A generic body knows only sizes, even if just one type has that size, so it ' +
    'finds the method in its witness table.',
};

export function explain(solved: SolvedTradeoff): Explanation {
  const { subject, plan, answer } = solved;
  const steps = subject.parts.map((part, index) => {
    const [tag, count] = [at(TAGS, index), answer[index]];
    if (plan && new Prediction(plan).of(part) !== count) {
      throw new Error(
        `the stated model does not give the ${count} that was counted: ${labelOf(part)}`,
      );
    }
    const title = `${tag}. ${labelOf(part)}: ${count}`;
    return plan && part.count !== 'bodies'
      ? running(solved, plan, part, title)
      : bodies(solved, part, title);
  });
  return { graph: null, steps };
}

/** Why a blank has its count, as a clause. */
export function reasonFor({ subject, trials }: SolvedTradeoff, { strategy, count }: Part): string {
  if (count === 'bodies') {
    const shares = subject.functions.map((name) => {
      const own = trials[strategy]?.bodies.filter((body) => body.function === name) ?? [];
      return `${code(name)} has ${countedBodies(own.length)}`;
    });
    return listOf(shares);
  }
  if (count === 'boxes') {
    return isUniform(strategy)
      ? 'each number or `char` that `main` passes, stores or borrows is boxed once'
      : 'every value keeps its own layout';
  }
  if (strategy === 'mono') return 'every body knows its types';
  return strategy === 'clr'
    ? 'only a method call on a type with a reference in it is indirect'
    : 'every method call in generic code is indirect, and no other call is';
}

function bodies(
  { subject, trials, analysis }: SolvedTradeoff,
  { strategy }: Part,
  title: string,
): Step {
  const all = subject.functions.flatMap((name) =>
    (trials[strategy]?.bodies ?? []).filter((body) => body.function === name),
  );
  const callsOf = (labels: readonly string[]): string => {
    const { nodes, edges } = analysis.graph;
    const lines = edges
      .filter(({ to }) => labels.includes(at(nodes, to).label))
      .map(({ line }) => line);
    return unique(lines)
      .sort((a, b) => a - b)
      .join(', ');
  };
  const blocks: Block[] = [paragraph(BODIES[strategy])];
  if (strategy === 'mono') {
    blocks.push(
      table(
        ['Body', 'Call lines'],
        all.map(({ label }) => [code(label), callsOf([label])]),
      ),
    );
  } else if (!isUniform(strategy)) {
    const rows = all.map(({ label, instantiations }) => [
      code(label),
      listOf(instantiations.map(code)),
    ]);
    blocks.push(table(['Body', 'Serves'], rows));
  }
  return note(title, unique(all.map(({ firstLine }) => firstLine)), ...blocks);
}

function running(
  { analysis: { graph }, source }: SolvedTradeoff,
  design: Design,
  part: Part,
  title: string,
): Step {
  const { strategy, count } = part;
  const prediction = new Prediction(design);
  const calls = callsFrom(graph, rootOf(graph)).filter(({ indirect }) => !indirect);
  const costs = design.main.map((statement, index) => ({
    statement,
    call: at(calls, index),
    each: prediction.inOneTurn(part, statement),
  }));
  const rule =
    count === 'indirectCalls'
      ? paragraph(CALLS[strategy], 'A generic function itself is called directly.')
      : paragraph(
          isUniform(strategy)
            ? 'Boxing happens in `main`, where a number or a `char` first has to be one word. ' +
                'A generic function is handed that word, and passes it on as it is.'
            : 'Each body knows the layout of its values, so nothing needs a box.',
        );
  if (costs.every(({ each }) => each === 0)) {
    return note(
      title,
      calls.map(({ line }) => line),
      rule,
    );
  }

  const rows = costs.map(({ statement, call, each }) => [
    code(call.text),
    ...(count === 'boxes' ? [] : [receiversIn(prediction, part, statement)]),
    statement.turns === 1
      ? String(each)
      : `${each} × ${statement.turns} turns = ${each * statement.turns}`,
  ]);
  const header = count === 'boxes' ? ['Call', 'Boxes'] : ['Call', 'Receivers', 'Indirect'];
  const sites = source
    .split('\n')
    .flatMap((line, index) => (/\.\w+\(\);$/.test(line) ? index + 1 : []));
  const lines = costs.filter(({ each }) => each > 0).map(({ call }) => call.line);
  return note(title, count === 'boxes' ? lines : [...sites, ...lines], rule, table(header, rows));
}

function receiversIn(prediction: Prediction, { strategy }: Part, statement: Statement): string {
  const calls = prediction.eventsOf(statement).filter(({ callee }) => callee === METHOD);
  const names = calls.map((event) => {
    const name = code(printType(at(event.args, 0)));
    return prediction.isIndirect(strategy, event) ? name : `${name} (direct)`;
  });
  return listOf(
    unique(names).map((name) => {
      const repeats = names.filter((other) => other === name).length;
      return repeats === 1 ? name : `${name} × ${repeats}`;
    }),
  );
}
