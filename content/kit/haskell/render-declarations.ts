/** Writes planned data types, classes and instances. Each body uses all that its context gives. */
import { at } from '../lists';
import type { Lines } from '../source';
import { named, type Type } from '../types';
import { LIBRARY_CLASSES } from './analysis';
import { superclassesOf, type ClassRule, type InstanceRule } from './entailment';
import { declaration, joined } from './source';
import { LIST, PAIR, showArgument, showConstraint, showContext, showTerm } from './types';
import type { Vocabulary } from './vocabularies';

interface Planned {
  readonly vocabulary: Vocabulary;
  /** Each constructor that the program mentions, applied to variables. */
  readonly types: readonly Type[];
  readonly classes: readonly ClassRule[];
  readonly instances: readonly InstanceRule[];
  readonly methodOf: (owner: string) => string | undefined;
}

const FIELDS: Readonly<Record<string, string>> = { a: 'x', b: 'y' };

export function renderDeclarations(planned: Planned): Lines[] {
  const { classes, instances } = planned;
  const written = instances
    .filter(({ isWritten }) => isWritten)
    .sort((left, right) => Math.sign(left.context.length) - Math.sign(right.context.length));
  return [
    dataTypes(planned),
    ...classes.flatMap(({ name, superclasses }) => {
      const context = superclasses.map((above) => ({ class: above, type: named('a') }));
      const method = `${planned.methodOf(name)} :: a -> String`;
      return [
        declaration(`class ${showContext(context)}${name} a`, [method]),
        ...written
          .filter(({ head }) => head.class === name)
          .map((instance) =>
            declaration(
              `instance ${showContext(instance.context)}${showConstraint(instance.head)}`,
              equationsOf(instance, planned),
            ),
          ),
      ];
    }),
  ];
}

function dataTypes({ vocabulary, types, instances }: Planned): Lines {
  const { enumeration, wrapper, couple } = vocabulary;
  return [enumeration.name, wrapper, couple]
    .flatMap((own) => types.filter(({ name }) => name === own))
    .map((type) => {
      const derived = LIBRARY_CLASSES.filter((owner) =>
        instances.some(({ head }) => head.class === owner && head.type.name === type.name),
      );
      const list = derived.length > 1 ? `(${derived.join(', ')})` : derived.join();
      const body = type.args.length > 0 ? showTerm(type) : enumeration.constructors.join(' | ');
      return `data ${showTerm(type)} = ${body}${list && ` deriving ${list}`}`;
    });
}

function equationsOf({ head, context }: InstanceRule, planned: Planned): Lines {
  const { vocabulary, classes, methodOf } = planned;
  const method = methodOf(head.class);
  const word = vocabulary.refined.find(({ name }) => name === head.class)?.word;
  if (word) {
    const [inherited] = superclassesOf(classes, head.class).flatMap((one) => methodOf(one) ?? []);
    if (!inherited) return [`${method} _ = "${word}"`];
    return [`${method} x = ${joined([word, { code: `${inherited} x` }])}`];
  }

  const inner = (): string | undefined => methodOf(at(context, 0).class);
  switch (head.type.name) {
    case vocabulary.enumeration.name:
      return vocabulary.enumeration.constructors.map(
        (constructor) => `${method} ${constructor} = "${constructor.toLowerCase()}"`,
      );
    case 'Bool':
      return [`${method} b = if b then "yes" else "no"`];
    case 'Char':
      return [`${method} c = [c]`];
    case 'Int':
      return [`${method} n = show n`];
    case LIST:
      return [`${method} xs = unwords (map ${inner()} xs)`];
    case 'Maybe':
      return [`${method} = maybe "none" ${inner()}`];
  }

  const fields = head.type.args.map(({ name }) =>
    named((context.some(({ type }) => type.name === name) && FIELDS[name]) || '_'),
  );
  const calls = context
    .toSorted((left, right) => left.type.name.localeCompare(right.type.name))
    .map((one) => ({ code: `${methodOf(one.class)} ${FIELDS[one.type.name]}` }));
  const lead = head.type.name === PAIR || calls.length > 1 ? [] : [head.type.name.toLowerCase()];
  const pattern = showArgument(named(head.type.name, ...fields));
  return [`${method} ${pattern} = ${joined([...lead, ...calls])}`];
}
