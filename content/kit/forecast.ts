/**
 * The instances that a plan should lead to. Compiling a draft costs far more than drawing another,
 * so a generator uses this to drop those that would miss their level. No key comes from here.
 */
import type { Call } from './calls';
import { at } from './lists';
import { spell, type Relay } from './relay';
import { substitute } from './types';

export interface Expected extends Call {
  /** How many calls need it, after the first. */
  repeats: number;
}

/** `null` if there would be more than `most`, or no end to them. */
export function forecast({ functions, main }: Relay, most: number): Expected[] | null {
  const byName = new Map(functions.map((one) => [one.name, one]));
  const found = new Map<string, Expected>();
  function need(call: Call): void {
    const key = spell(call);
    const known = found.get(key);
    if (known) known.repeats++;
    else found.set(key, { callee: call.callee, args: call.args, repeats: 0 });
  }

  main.forEach(need);
  for (const { callee, args } of found.values()) {
    if (found.size > most) return null;
    const { parameters = [], calls = [] } = byName.get(callee) ?? {};
    const bindings = new Map(parameters.map(({ name }, index) => [name, at(args, index)]));
    for (const call of calls) {
      need({ callee: call.callee, args: call.args.map((arg) => substitute(arg, bindings)) });
    }
  }
  return [...found.values()];
}
