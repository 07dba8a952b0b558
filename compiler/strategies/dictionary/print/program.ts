/** The program's own classes, instances and bindings, read off the translation that is compiled. */
import type {
  ClassDeclaration,
  FunctionDeclaration,
  InstanceDeclaration,
  Program,
} from '../../../core/declarations';
import type { Expression } from '../../../core/expressions';
import { marked } from '../../../core/print-lines';
import { present, zip } from '../../../support';
import type { Passing } from '../passing';
import { methodsOf, nameOf, selectorName } from '../records';
import { printEquation, printThunks } from './equations';
import { indented, prefixName, printConstraint, printSignature } from './notation';

const LEGEND = [
  '-- Dictionaries are in braces, and {d}.m is an indirect call of the field m of d.',
  '-- Thunks are left out: every other argument, field and local is lazy.',
];
const FALLBACKS = '-- Where a match fails, giveUp goes on at the orElse of the try around it.';

export function printPassed(program: Program, passing: Passing): string {
  const parts = [
    ...(program.typeClasses ?? []).flatMap((owner) => printClass(owner, passing)),
    ...(program.instances ?? []).flatMap((instance) => printInstance(instance, passing)),
    ...program.functions.map((source) => printFunction(source, passing)),
  ];
  // Printing has translated every body, so these are all known by now.
  const closed = [...passing.closed.values()].map(
    ({ name }) => `-- {${name}} is built at most once per run`,
  );
  const hasFallbacks = parts.some((part) => /^ *orElse$/m.test(part));
  const legend = [...LEGEND, ...(hasFallbacks ? [FALLBACKS] : [])].join('\n');
  return `${[legend, ...parts, closed.join('\n')].join('\n\n').trimEnd()}\n`;
}

function printFunction(source: FunctionDeclaration, passing: Passing): string {
  const translated = passing.functionFor(source);
  const { constraints, parameters, result } = source.signature();
  const type = printSignature(constraints, parameters, result);
  const signature = marked(source.span, `${prefixName(translated.name)} :: ${type}`);
  return `${signature}\n${printEquation(translated, passing.notes)}`;
}

function printRecord(heading: string, fields: readonly string[]): string {
  return fields.length === 0 ? `${heading} {}` : `${heading} {\n${indented(fields.join(',\n'))}\n}`;
}

function printClass(owner: ClassDeclaration, passing: Passing): string[] {
  const supers = owner
    .superclasses()
    .map((above, index) => `${selectorName(owner, index)} :: {${printConstraint(above)}}`);
  const methods = methodsOf(owner).map((method) => {
    const { constraints, parameters, result } = method.signature();
    return `${prefixName(method.name)} :: ${printSignature(constraints.slice(1), parameters, result)}`;
  });
  const head = printConstraint({ class: owner, args: owner.parameters, equalities: [] });
  const defaults = methodsOf(owner).filter((method) => method.body());
  return [
    printRecord(`record ${head}`, [...supers, ...methods]),
    ...defaults.map((one) => printFunction(one, passing)),
  ];
}

function printInstance(instance: InstanceDeclaration, passing: Passing): string[] {
  const { context, head } = instance;
  const { parameters, effects, words } = recordOf(instance, passing);
  const supers = head.class.superclasses().map((_, index) => {
    const note = passing.notes.get(present(words[index], 'superclass'));
    return `${selectorName(head.class, index)} = {${present(note?.kind === 'dictionary' ? note : null, 'note').spelling()}}`;
  });
  const methods = methodsOf(head.class);
  const code = methods.map((method) => passing.methodIn(instance, method));
  const fields = zip(methods, code).map(
    ([method, { name }]) => `${prefixName(method.name)} = ${name}`,
  );
  const thunks = effects.flatMap((effect) => {
    const note = passing.notes.get(effect);
    return note?.kind === 'thunks' ? printThunks({ ...note, per: 'dictionary' }) : [];
  });

  const name = nameOf(instance);
  const type = [...context, head].map((one) => `{${printConstraint(one)}}`).join(' -> ');
  const heading = [name, ...parameters.map((one) => `{${one}}`), '=', head.class.name].join(' ');
  const written = zip(methods, code).filter(([method]) => instance.method(method));
  return [
    [`${name} :: ${type}`, printRecord(heading, [...supers, ...fields]), ...thunks].join('\n'),
    ...written.map(([, declaration]) => printEquation(declaration, passing.notes)),
  ];
}

interface Record {
  readonly parameters: readonly string[];
  readonly effects: readonly Expression[];
  readonly words: readonly Expression[];
}

function recordOf(instance: InstanceDeclaration, passing: Passing): Record {
  if (instance.context.length === 0) {
    const record = passing.recordOf(instance);
    const block = record.kind === 'static' && record.of.kind === 'constant' ? record.of : null;
    return { parameters: [], effects: [], words: present(block, 'record').words() };
  }
  const { parameters, value } = present(passing.builderOf(instance).body(), 'body');
  const { effects, result } = value.kind === 'sequence' ? value : { effects: [], result: value };
  const { words } = present(result.kind === 'block' ? result : null, 'record');
  return { parameters: parameters.map(({ name }) => name), effects, words };
}
