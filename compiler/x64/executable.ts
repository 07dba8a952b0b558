/** The back end, from LIR to an ELF file. */
import type { Executable } from '../api';
import type { Module } from '../lir/lir';
import { at } from '../support';
import type { ObjectCode } from './assemble';
import { Linker, type Recipe } from './linker';
import type { Callee, Linked } from './machine';
import { splitWideIntegers } from './prepare/split-wide';
import { tidy } from './prepare/tidy';
import type { Linkage } from './select/emitter';
import { selectFunction } from './select/function';

interface Translated {
  readonly code: ObjectCode;
  /** For each of the code's links, which mention of a symbol it came from; -1 for the runtime. */
  readonly origins: readonly number[];
}

const byTemplate = new WeakMap<object, Translated>();

/** The functions' symbols come in their order, and the runtime's follow. */
export function buildExecutable(
  module: Module,
  { isTimed = false }: { readonly isTimed?: boolean } = {},
): Executable {
  const { functions } = splitWideIntegers(module);
  const callees = functions.map(({ name, origin }, index): Callee => {
    return { kind: 'callee', name, origin: index < module.functions.length ? origin : 'runtime' };
  });

  const linker = new Linker(module, callees);
  const linkage: Omit<Linkage, 'segment'> = {
    callees,
    globals: linker.globals,
    data: module.data,
    addressOf: (callee) => linker.addressSoFar(callee),
  };
  functions.forEach((fn, index) => {
    if (module.unused?.has(index)) return;
    const callee = at(callees, index);
    const recipe: Recipe = (segment) => selectFunction(tidy(fn), callee, { segment, ...linkage });
    const template = fn === module.functions[index] ? fn.template : undefined;
    if (!template) return void linker.add(recipe);

    const mentioned = template.symbols.map(({ kind, index }) =>
      at<Linked>(kind === 'global' ? linker.globals : callees, index),
    );
    const known = byTemplate.get(template.key);
    if (known) {
      const targets = known.origins.map((origin) => (origin < 0 ? undefined : mentioned[origin]));
      return linker.place(callee, known.code, recipe, targets);
    }
    const code = linker.add(recipe);
    if (code) {
      byTemplate.set(template.key, {
        code,
        origins: code.links.map(({ target }) => mentioned.indexOf(target)),
      });
    }
  });
  return linker.finish(module.entry === null ? null : at(callees, module.entry), isTimed);
}
