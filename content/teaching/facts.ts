/** The directives that stand inside a sentence, such as `:instance-count[shipping.rs]{of=pack}`. */
import type { PhrasingContent } from 'mdast';
import { z } from 'zod';
import { sum } from '../kit/lists';
import { found, type Directive } from './directive';
import { codeList, words } from './markdown';

type Fact = (directive: Directive) => PhrasingContent[] | Promise<PhrasingContent[]>;

const counterSchema = z.enum(['casts', 'boxes', 'dictionaries', 'indirectCalls']);

function number(value: number): PhrasingContent[] {
  return words(value.toLocaleString('en'));
}

export const FACTS: Partial<Record<string, Fact>> = {
  line(directive) {
    const text = directive.option('with');
    const lines = directive.folder.text(directive.subject).split('\n');
    const numbers = lines.flatMap((line, index) => (line.includes(text) ? [index + 1] : []));
    if (numbers.length !== 1) throw new Error(`${numbers.length} lines have “${text}”`);
    return words(numbers.join());
  },

  async printed(directive) {
    const line = Number(directive.option('line'));
    const { stdout } = await directive.folder.run(directive.subject);
    const text = found(stdout.trimEnd().split('\n')[line - 1], `line ${line} of the output`);
    return /^\d+$/.test(text) ? words(text) : codeList([text]);
  },

  async executed(directive) {
    const counter = counterSchema.parse(directive.option('count'));
    const { counts } = await directive.folder.run(directive.subject);
    return number(found(counts, 'counts')[counter]);
  },

  instances: (directive) => codeList(directive.instancesOfFunction()),

  'instance-count': (directive) =>
    number(
      directive.optional('of') === undefined
        ? sum(Object.values(directive.instances()).map(({ length }) => length))
        : directive.instancesOfFunction().length,
    ),

  'body-count': (directive) => number(directive.bodies().length),

  descriptor: (directive) => codeList([directive.method().descriptor]),
  casts: (directive) => codeList(directive.method().checkcasts),
  'box-count': (directive) => number(directive.method().boxes),
  'unbox-count': (directive) => number(directive.method().unboxes),

  dictionaries: (directive) =>
    codeList(
      directive.binding().sites.flatMap((site) => site.arguments.map((one) => one.expression)),
    ),

  parameters: (directive) => codeList(directive.binding().parameters.map(({ name }) => name)),
};
