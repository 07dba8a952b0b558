/**
 * Prints Core as each body sees it, with its calls as they were lowered. A shared body comes after a
 * list of its slots, and before the dictionaries of the instantiations that share it.
 */
import type { LinkedLine } from '../api-lab';
import type { Expression } from '../core/expressions';
import { printFunction } from '../core/print';
import { paragraphs } from '../core/print-lines';
import type { Type } from '../core/types';
import { lineOf } from '../diagnostics/source';
import type { Compilation } from '../strategies/compilation';
import { mapNeed } from '../strategies/needs';
import { helperOf } from '../strategies/sharing/helpers';
import type { Specialised } from '../strategies/specialise';
import type { Instance } from '../strategies/worklist';
import { cached } from '../support';
import type { Names } from './names';

export function printSpecialised(
  names: Names,
  { compilation, instances }: Specialised,
): LinkedLine[] {
  const own = instances.filter(({ function: one }) => one.origin !== 'prelude' && !helperOf(one));
  const sharers = new Map<Instance, Instance[]>();
  for (const instance of own) {
    const body = compilation.codeFor(instance);
    const list = cached(sharers, body, () => []);
    if (body !== instance) list.push(instance);
  }
  return paragraphs(
    [...sharers].flatMap(([body, instantiations]) => [
      printBody(body, names, compilation),
      ...instantiations.map((one) => printDictionary(one, names, compilation)),
    ]),
  );
}

function printBody(instance: Instance, names: Names, compilation: Compilation): LinkedLine[] {
  const { routes, slots } = compilation.bodyOf(instance);
  const close = compilation.world.closerFor(instance);
  const isShared = compilation.isShared(instance);

  function spell(node: Expression, print: (part: Expression) => string): string | undefined {
    const route = routes.get(node);
    if (!route) return undefined;
    const loaded = route.slots.map((slot) => `dict[${slot}]`);
    // A copy has no route, and so is printed as it stands.
    if (!route.callee) return `${loaded.join(', ')}:${print({ ...node })}`;
    if (node.kind !== 'call' && node.kind !== 'invoke') return undefined;
    const { callee, dictionary } = route;
    const passed = dictionary ? [`&${names.describe(mapNeed(dictionary, close))}`] : loaded;
    return `${names.labelOf(callee)}(${[...node.args.map((arg) => print(arg)), ...passed].join(', ')})`;
  }

  const lines = printFunction(names.labelOf(instance), instance.function, {
    type: names.scheme.strategy === 'dictionary' && isShared ? (type): Type => type : close,
    callee: ({ callee, typeArgs }) => names.labelOf({ function: callee, typeArgs }),
    hiddenParameters: isShared ? ['dict'] : [],
    spell,
  });
  const legend = slots.map(({ need, span }, index) => ({
    text: `// dict[${index}]: ${names.describe(need)}`,
    sourceLine: span.source === instance.function.span.source ? lineOf(span) : null,
  }));
  return [...legend, ...lines];
}

function printDictionary(instance: Instance, names: Names, compilation: Compilation): LinkedLine[] {
  const words = compilation
    .slotsOf(instance)
    .map((need) => (need ? `  &${names.describe(need, compilation.world)},` : '  0,'));
  const heading = `dictionary of ${names.labelOf(instance)} = [`;
  const texts = words.length > 0 ? [heading, ...words, ']'] : [`${heading}]`];
  return texts.map((text) => ({ text, sourceLine: lineOf(instance.function.span) }));
}
