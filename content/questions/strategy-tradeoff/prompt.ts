/** The prompt states the whole model, but only for the strategies and the counts that it asks about. */
import { unique } from '../../kit/lists';
import {
  code,
  listOf,
  LITERAL_RULE,
  paragraph,
  rustcRules,
  sentences,
  table,
} from '../../kit/prose';
import { SHARE_RULE, tallyInput } from '../../kit/tally';
import type { Prompt } from '../../presentation';
import { isUniform, type Part, type Subject } from './model';

export const NOUNS: Readonly<Record<Part['count'], string>> = {
  bodies: 'Bodies',
  boxes: 'Boxes',
  indirectCalls: 'Indirect calls',
};

const MODELS: Readonly<Record<Part['strategy'], readonly [body: string, values: string]>> = {
  mono: ['List of type arguments', 'Unboxed'],
  erasure: ['Function', 'One word each'],
  dictionary: ['Function', 'One word each'],
  clr: ['List of type arguments, once every reference in them is replaced by `__Canon`', 'Unboxed'],
  size: ['List of the sizes of the type arguments', 'Unboxed'],
};

export function labelOf({ strategy, count }: Part): string {
  return `${NOUNS[count]} under ${code(strategy)}`;
}

export function present({ functions, parts }: Subject): Prompt {
  const strategies = unique(parts.map(({ strategy }) => strategy));
  const asks = (count: Part['count']): boolean => parts.some((part) => part.count === count);
  const columns = asks('boxes') ? 3 : 2;
  const rows = strategies.map((name) => [code(name), ...MODELS[name]].slice(0, columns));
  const model = sentences(
    `Count the bodies of ${listOf(functions.map(code))}${functions.length > 1 ? ' together' : ''}.`,
    (asks('boxes') || asks('indirectCalls')) && 'Count boxes and calls over one whole run.',
    asks('boxes') &&
      strategies.some(isUniform) &&
      'Where values are one word each, code that knows a value to be a number or a `char` ' +
        'boxes it each time that it passes it for a type parameter, stores it in a field or ' +
        'borrows it. Nothing else counts as a box.',
    asks('indirectCalls') &&
      'A call of the trait’s method is indirect if the body that makes it is not ' +
        'compiled for the receiver’s exact type. Every other call is direct.',
  );
  return {
    blocks: [
      paragraph(
        'This program is compiled once under each of these strategies. Predict the counts.',
      ),
      table(['Strategy', 'Body per', 'Values'].slice(0, columns), rows),
      { kind: 'rules', text: model },
      rustcRules(
        'That settles the types, and `mono` makes the same instances.',
        strategies.includes('size') && 'Sizes are those of `size_of` on x86-64.',
        LITERAL_RULE,
        SHARE_RULE,
      ),
    ],
    input: tallyInput(parts.map(labelOf)),
  };
}
