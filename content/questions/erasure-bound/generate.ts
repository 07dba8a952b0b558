/**
 * A program is one class with one generic method, and a `main` that calls it. The last variable to
 * be declared is the trap, so it always stands bare in the signature, where its erasure shows.
 */
import { FAMILIES, type Family } from '../../kit/java/families';
import {
  boxClass,
  familyClasses,
  javaProgram,
  method,
  println,
  TO_STRING,
  variableFor,
} from '../../kit/java/source';
import { MAX_COLUMNS } from '../../kit/layout';
import { at } from '../../kit/lists';
import type { Random } from '../../kit/random';
import { block, spaced, type Lines } from '../../kit/source';
import type { MisconceptionId } from '../../misconceptions';
import type { Level } from '../../presentation';
import type { Draft } from '../../question-type';
import type { Plan, Subject } from './model';
import * as shapes from './parameters';
import { fill, localFor, type Parameter, type Shape } from './parameters';
import { bounded, boundedBy, declarationOf, boundedByListOf, type Variable } from './variables';

interface Scope {
  readonly ofClass: readonly Variable[];
  readonly ofMethod: readonly Variable[];
  readonly targets: readonly MisconceptionId[];
}

/** A result's type, the expression that is returned, and what `main` prints of it. */
interface Result {
  readonly verb: string;
  readonly type: string;
  readonly value: string;
  readonly shown: string;
}

const FIELDS = ['first', 'second'];
const BARE: Readonly<Record<Level, readonly Shape[]>> = {
  1: [shapes.PLAIN, shapes.PLAIN, shapes.ARRAY],
  2: [shapes.PLAIN, shapes.PLAIN, shapes.ARRAY, shapes.VARARGS],
  3: [shapes.PLAIN, shapes.PLAIN, shapes.ARRAY, shapes.VARARGS, shapes.GRID],
};
const SIMPLE_WRAPPED = [shapes.LIST, shapes.BOX];
const WRAPPED = [...SIMPLE_WRAPPED, shapes.PRODUCER, shapes.CONSUMER, shapes.MAP];

export function generate(random: Random, level: Level): Draft<Subject, Plan> | null {
  const family = random.pick(FAMILIES);
  const scope = SCOPES[level](random, family);
  const visible = new Map([...scope.ofClass, ...scope.ofMethod].map((each) => [each.name, each]));
  const parameters = parametersOf(random, level, [...visible.values()]);
  if (!parameters) return null;

  const supplier = random.pick(parameters.filter(({ shape }) => shape.element));
  const result = resultFrom(random, supplier);
  const owner = random.pick([family.service, ...family.providers]);
  const isStatic = scope.ofClass.length === 0;
  const generic = genericMethod(scope, parameters, supplier, result);

  const receiver = isStatic ? owner : variableFor(owner);
  const call = `${receiver}.${result.verb}(${parameters.map(({ name }) => name).join(', ')})`;
  const statements = [
    ...(isStatic ? [] : [instanceOf(owner, scope.ofClass)]),
    ...parameters.map(localFor),
    println(call + result.shown),
  ];
  const ownerClass = block(
    `class ${owner}${declarationOf(scope.ofClass)}`,
    spaced([stateOf(owner, scope.ofClass), generic]),
  );
  const classes = {
    ...familyClasses(family, TO_STRING, ownerClass.join().includes(family.ability[0])),
    Box: boxClass([]),
    [owner]: ownerClass,
  };
  const typeArguments = new Map([...visible].map(([name, { witness }]) => [name, witness.type]));
  return {
    source: javaProgram(classes, [], statements),
    subject: { owner, method: result.verb },
    plan: { typeArguments },
    targets: scope.targets,
  };
}

const SCOPES: Readonly<Record<Level, (random: Random, family: Family) => Scope>> = {
  1(random, family) {
    const variable = bounded(random, family, 'T', ['none', 'single']);
    const targets = [variable.bound ? 'erases-to-object' : 'erases-to-argument'] as const;
    return random.chance(0.6)
      ? { ofClass: [variable], ofMethod: [], targets }
      : { ofClass: [], ofMethod: [variable], targets };
  },
  2(random, family) {
    const first = bounded(random, family, 'T', ['none', 'single', 'recursive']);
    const trap = bounded(random, family, 'U', ['several', 'recursive'], first);
    const targets = [trap.bound.includes('&') ? 'last-bound-used' : 'erases-to-object'] as const;
    return random.chance(0.3)
      ? { ofClass: [first, trap], ofMethod: [], targets }
      : { ofClass: [first], ofMethod: [trap], targets };
  },
  3(random, family) {
    const first = bounded(random, family, 'T', ['single', 'recursive', 'several']);
    const free = (name: string): Variable =>
      bounded(random, family, name, ['none', 'single', 'recursive', 'several'], first);
    const second = random.pick([boundedBy('U', first), boundedByListOf('U', first), free('U')]);
    const ofClass = [first, second];
    if (random.chance(0.55)) {
      return { ofClass, ofMethod: [free('T')], targets: ['shadowing-ignored'] };
    }
    const trap = boundedBy('S', random.pick(ofClass));
    return { ofClass, ofMethod: [trap], targets: ['variable-bound-ignored'] };
  },
};

/** `null` if they would not make a legal method, or legal arguments. */
function parametersOf(random: Random, level: Level, visible: Variable[]): Parameter[] | null {
  const wrapped = level === 1 ? SIMPLE_WRAPPED : WRAPPED;
  const mustBeBare = level === 1 ? visible : visible.slice(-2);
  const chosen = [
    ...mustBeBare.map((variable) => ({ variable, shape: random.pick(BARE[level]) })),
    { variable: random.pick(visible), shape: random.pick(wrapped) },
  ];
  if (random.chance(0.4)) {
    chosen.push({ variable: at(visible, 0), shape: random.pick(shapes.CONCRETE) });
  }
  const isVarargs = ({ shape }: { shape: Shape }): number => Number(shape === shapes.VARARGS);
  const parameters = random
    .shuffle(chosen)
    .sort((left, right) => isVarargs(left) - isVarargs(right))
    .map((each) => ({ ...each, name: random.pick(each.shape.names) }));
  const hasGenericArray = parameters.some(
    ({ shape, variable }) => shape.argument[0].endsWith(']') && variable.witness.type.endsWith('>'),
  );
  const names = new Set(parameters.map(({ name }) => name));
  return hasGenericArray || names.size < parameters.length ? null : parameters;
}

function resultFrom(random: Random, supplier: Parameter): Result {
  const { name } = supplier.variable;
  const element = fill(supplier.shape.element ?? '', supplier);
  const one = { verb: random.pick(['choose', 'select']), type: name, value: element, shown: '' };
  const results = [
    one,
    one,
    one,
    { verb: 'gather', type: `List<${name}>`, value: `List.of(${element})`, shown: '' },
    { verb: 'wrap', type: `Box<${name}>`, value: `new Box<>(${element})`, shown: '.get()' },
    { verb: 'accepts', type: 'boolean', value: `${element} != null`, shown: '' },
  ];
  const array = { verb: 'arrange', type: `${name}[]`, value: supplier.name, shown: '.length' };
  return supplier.shape === shapes.ARRAY && random.chance(0.4) ? array : random.pick(results);
}

function genericMethod(
  { ofClass, ofMethod }: Scope,
  parameters: readonly Parameter[],
  supplier: Parameter,
  result: Result,
): Lines {
  const modifiers = [ofClass.length === 0 && 'static', declarationOf(ofMethod)].filter(Boolean);
  const head = [...modifiers, result.type, result.verb].join(' ');
  const list = parameters.map((each) => fill(`${each.shape.type} $`, each)).join(', ');
  const body = [
    ...parameters
      .filter((each) => each !== supplier)
      .map((each) => println(`"${each.name}: " + ${fill(each.shape.summary, each)}`)),
    `return ${result.value};`,
  ];
  const header = `${head}(${list})`;
  if (`    ${header} {`.length <= MAX_COLUMNS) return block(header, body);
  return [`${head}(`, ...block(`        ${list})`, body)];
}

/** A field for each of the class's variables, and a constructor that sets them. */
function stateOf(owner: string, variables: readonly Variable[]): Lines {
  if (variables.length === 0) return [];
  const names = FIELDS.slice(0, variables.length);
  const fields = variables.map(({ name }, index) => `${name} ${at(names, index)}`);
  return [
    ...fields.map((field) => `${field};`),
    ...method(`${owner}(${fields.join(', ')})`, ...names.map((name) => `this.${name} = ${name};`)),
  ];
}

function instanceOf(owner: string, variables: readonly Variable[]): string {
  const values = variables.map(({ witness }) => witness.value);
  return `var ${variableFor(owner)} = new ${owner}<>(${values.join(', ')});`;
}
