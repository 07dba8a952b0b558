/** Writes a plan as Haskell. */
import { declaration, haskellProgram, joined, signature } from '../../kit/haskell/source';
import {
  isVariable,
  PAIR,
  showArgument,
  showConstraint,
  showContext,
  showTerm,
} from '../../kit/haskell/types';
import { at } from '../../kit/lists';
import type { Lines } from '../../kit/source';
import { named, namesIn, type Type } from '../../kit/types';
import { SCALING } from './numbers';
import {
  USUAL,
  type Class,
  type DataType,
  type Equation,
  type Instance,
  type Plan,
  type Recursion,
  type Statement,
} from './model';

const A = named('a');

export function render(plan: Plan, functionsFirst: boolean): string {
  const { types, classes, instances, recursion, main } = plan;
  const base = at(classes, 0).name;
  const hasUsual = instances.some(({ usual }) => usual);
  const functions = [
    ...plan.functions.map((one) => [
      signature(one.name, [{ class: one.class, type: A }], ['a', 'String']),
      equationOf(one),
    ]),
    recursion ? recursionOf(recursion, base) : [],
    main.some(({ kind }) => kind === 'number') ? SCALING : [],
  ];
  const declarations = classes.flatMap((owner) => [
    classOf(owner, base, hasUsual),
    ...together(instances.filter((one) => one.class === owner.name).map(instanceOf)),
  ]);
  return haskellProgram(
    [
      types.filter(({ head }) => head.name !== PAIR).map(dataOf),
      ...(functionsFirst && classes.length === 1
        ? [at(declarations, 0), ...functions, ...declarations.slice(1)]
        : [...declarations, ...functions]),
    ],
    main.map((statement) => statementOf(statement, recursion)),
  );
}

/** Instances of one line come first, with no space between them. */
function together(instances: readonly Lines[]): Lines[] {
  return [
    instances.filter((one) => one.length === 1).flat(),
    ...instances.filter((one) => one.length > 1),
  ];
}

function dataOf({ head, constructors }: DataType): string {
  return `data ${showTerm(head)} = ${constructors.join(' | ') || showTerm(head)}`;
}

function classOf({ name, methods, defaults }: Class, base: string, hasUsual: boolean): Lines {
  const context = name === base ? [] : [{ class: base, type: A }];
  return declaration(`class ${showContext(context)}${name} a`, [
    ...(hasUsual && name === base ? [`${USUAL} :: a`] : []),
    ...methods.flatMap((method) => [
      `${method} :: a -> String`,
      ...defaults.filter((one) => one.name === method).map(equationOf),
    ]),
  ]);
}

function instanceOf({ class: owner, head, equations, usual }: Instance): Lines {
  const context = head.args.map((type) => ({ class: owner, type }));
  return declaration(
    `instance ${showContext(context)}${showConstraint({ class: owner, type: head })}`,
    [...(usual ? [`${USUAL} = ${showTerm(usual)}`] : []), ...equations.map(equationOf)],
  );
}

function equationOf({ name, pattern, phrase }: Equation): string {
  const used = phrase.flatMap((part) => (typeof part === 'string' ? [] : namesIn(part.on)));
  const written = (term: Type): Type =>
    isVariable(term.name) && !used.includes(term.name)
      ? named('_')
      : named(term.name, ...term.args.map(written));
  const parts = phrase.map((part) =>
    typeof part === 'string' ? part : { code: showTerm(named(part.callee, part.on)) },
  );
  return `${name} ${showArgument(written(pattern))} = ${joined(parts)}`;
}

function recursionOf({ name, wrapper, method }: Recursion, owner: string): Lines {
  return [
    signature(name, [{ class: owner, type: A }], ['Int', 'a', 'String']),
    `${name} 0 x = ${method} x`,
    `${name} n x = ${name} (n - 1) (${wrapper} x)`,
  ];
}

function statementOf(statement: Statement, recursion: Recursion | null): string {
  switch (statement.kind) {
    case 'call':
      return `putStrLn (${statement.callee} ${showArgument(statement.on)})`;
    case 'usual':
      return `putStrLn (${statement.callee} (${USUAL} :: ${showTerm(statement.on)}))`;
    case 'recursion':
      return `putStrLn (${recursion?.name} ${statement.turns} ${showArgument(statement.on)})`;
    case 'number':
      return `print (${statement.code})`;
  }
}
