import type { Binding, DictionaryAnalysis, DictionarySite, InstanceInfo } from '@specimen/compiler';

/** The program's own classes, instances and bindings, in source order. */
export function dictionaryReport({ classes, instances, bindings }: DictionaryAnalysis): string[] {
  const items = [
    ...classes.map(({ name, superclasses, line, defaults }) => ({
      line,
      text: [
        `class ${name}`,
        ...superclasses.map((above, index) => `  $p${index + 1}${name} selects ${above}`),
        ...defaults.flatMap((method) => describeMethod(`default ${method.name}`, method)),
      ],
    })),
    ...instances.map((instance) => ({ line: instance.line, text: describeInstance(instance) })),
    ...bindings.map((binding) => ({
      line: binding.firstLine,
      text: [`${binding.name} :: ${binding.type}`, ...indented(describeBody(binding))],
    })),
  ];
  const report = items
    .flatMap(({ line, text }) => (line === null ? [] : [{ line, text }]))
    .sort((left, right) => left.line - right.line)
    .flatMap(({ text }) => text);
  return report.length > 0 ? report : ['The program defines no class, instance or binding.'];
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function constraintOf({ class: owner, type }: Pick<InstanceInfo, 'class' | 'type'>): string {
  return /^[([]|^\S+$/.test(type) ? `${owner} ${type}` : `${owner} (${type})`;
}

/** An instance is a function from the dictionaries of its context. */
function describeInstance(instance: InstanceInfo): string[] {
  const { name, context, isDerived, methods } = instance;
  const type = [...context, instance].map(constraintOf).join(' -> ');
  return [
    `${name} :: ${type}${isDerived ? '  (derived)' : ''}`,
    ...methods.flatMap((method) => describeMethod(method.name, method)),
  ];
}

function describeMethod(title: string, method: Binding): string[] {
  return indented([title, ...indented(describeBody(method))]);
}

function describeBody({ parameters, sites }: Binding): string[] {
  const taken = parameters.map(({ name, constraint }) => `${name} :: ${constraint}`);
  return [...(taken.length > 0 ? [`takes ${taken.join(', ')}`] : []), ...sites.map(describeSite)];
}

function describeSite({ excerpt, callee, arguments: passed }: DictionarySite): string {
  const dictionaries = passed.map(({ expression, constraint }) => `${expression} :: ${constraint}`);
  return `line ${excerpt.line}: ${callee} is passed ${dictionaries.join(', ')}`;
}
