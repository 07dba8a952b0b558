/** Derived instances: their contexts, and their methods, which are written as source text. */
import type { Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { at } from '../../../support';
import { isSame, minimal, reduce } from '../infer/entailment';
import { inSolverOrder } from '../infer/solver-order';
import { showPredicate } from '../report/naming';
import type * as ast from '../syntax/ast';
import { readGenerated } from '../syntax/module';
import { isOperator, prefixForm } from '../syntax/shorthands';
import type { Constructor, DataItem } from './data';
import { DerivedInstance, type InstanceItem } from './instances';
import type { Module } from './module';
import type { Predicate } from './variable';

const WRITERS: Readonly<Record<string, (data: DataItem) => string[]>> = {
  Eq: deriveEq,
  Ord: deriveOrd,
  Show: deriveShow,
  Enum: deriveEnum,
  Bounded: deriveBounded,
};

export function requireDerivable({ data, predicate, span }: DerivedInstance): void {
  const { name, module } = predicate.class;
  const cannot = (reason: string): never =>
    invalid(span, `cannot derive \`${name}\` for \`${data.name}\`: ${reason}`);
  if (!module.isLibrary || !(name in WRITERS)) {
    const extensions = [...data.module.syntax.extensions];
    if (extensions.some((one) => /^Derive|Deriving$/.test(one))) {
      unsupported(span, `deriving \`${name}\``);
    }
    cannot('it is not a stock derivable class');
  }
  if (
    data.syntax.isNewtype &&
    name === 'Enum' &&
    data.module.syntax.extensions.has('GeneralizedNewtypeDeriving')
  ) {
    unsupported(span, 'deriving `Enum` for a newtype');
  }
  if (name === 'Enum' && !isEnumeration(data)) cannot('it must be an enumeration');
  if (name === 'Bounded' && !isEnumeration(data) && data.constructors.length !== 1) {
    cannot('it must be an enumeration, or have just one constructor');
  }
  if (data.constructors.length === 0) unsupported(span, 'deriving for a type without constructors');
}

/** What GHC allows in a derived context: `a` or `f a`, with no constructor and no variable twice. */
function isPlain(type: Type): boolean {
  const leavesOf = (part: Type): Type[] =>
    part.kind === 'application' ? part.args.flatMap(leavesOf) : [part];
  const leaves = leavesOf(type);
  return leaves.every(({ kind }) => kind === 'variable') && new Set(leaves).size === leaves.length;
}

/** The least contexts from which each class holds for every field. They start empty, and all grow in step. */
export function inferDerivedContexts(module: Module): Map<InstanceItem, readonly Predicate[]> {
  const derived = module.instances().filter((one) => one instanceof DerivedInstance);
  const contexts = new Map<InstanceItem, readonly Predicate[]>(derived.map((one) => [one, []]));
  const premisesOf = (instance: InstanceItem): readonly Predicate[] =>
    contexts.get(instance) ?? instance.premises();

  function contextOf({ data, predicate, span }: DerivedInstance): Predicate[] {
    const needed = [
      ...predicate.class.supers().map((above) => ({ class: above.class, type: predicate.type })),
      ...data.constructors
        .flatMap((one) => one.fieldTypes())
        .map((type) => ({ class: predicate.class, type })),
    ];
    const simple = needed.flatMap((one) =>
      reduce(module, { ...one, givens: null, span }, premisesOf),
    );
    const stuck = simple.find(({ type }) => !isPlain(type));
    if (stuck) {
      invalid(
        span,
        `no instance for \`${showPredicate(stuck)}\`, which the derived instance needs`,
      );
    }
    return minimal(inSolverOrder(simple, null, new Set()));
  }

  for (;;) {
    const next = derived.map((instance) => [instance, contextOf(instance)] as const);
    const isKnown = (instance: InstanceItem, one: Predicate): boolean =>
      premisesOf(instance).some((old) => isSame(old, one));
    if (next.every(([instance, context]) => context.every((one) => isKnown(instance, one)))) {
      return contexts;
    }
    for (const [instance, context] of next) contexts.set(instance, context);
  }
}

export function deriveMethods({ data, predicate, span }: DerivedInstance): ast.Bindings {
  const { name } = predicate.class;
  const lines = (data.syntax.isNewtype && forward(data, name)) || (WRITERS[name]?.(data) ?? []);
  return readGenerated(data.module.parse, `${lines.join('\n')}\n`, span);
}

/** A newtype is compared just as its field is, by each of the field's own methods. */
function forward({ constructors }: DataItem, owner: string): string[] | null {
  const only = at(constructors, 0);
  const equation = (method: string, wrap: string): string =>
    `${method} ${patternOf(only, 'a')} ${patternOf(only, 'b')} = ${wrap} (${method} a0 b0)`;
  if (owner === 'Eq') return ['(==)', '(/=)'].map((method) => equation(method, ''));
  if (owner !== 'Ord') return null;
  return [
    ...['compare', '(<)', '(<=)', '(>)', '(>=)'].map((method) => equation(method, '')),
    ...['max', 'min'].map((method) => equation(method, prefixForm(only.name))),
  ];
}

function fieldsOf({ arity }: Constructor, stem: string): string[] {
  return Array.from({ length: arity }, (_, index) => `${stem}${index}`);
}

function patternOf(constructor: Constructor, stem: string): string {
  return `(${[prefixForm(constructor.name), ...fieldsOf(constructor, stem)].join(' ')})`;
}

function pairwise(data: DataItem, method: string, join: string, neutral: string): string[] {
  return data.constructors.map((one) => {
    const parts = fieldsOf(one, '').map((index) => `${method} a${index} b${index}`);
    const value =
      parts.length === 0
        ? neutral
        : parts.reduceRight((rest, part) => `${join} (${part}) (${rest})`);
    return `${method} ${patternOf(one, 'a')} ${patternOf(one, 'b')} = ${value}`;
  });
}

function isEnumeration({ constructors }: DataItem): boolean {
  return constructors.length > 0 && constructors.every(({ arity }) => arity === 0);
}

/** An equation that compares only the constructors, by a function on their indices. */
function byIndex(method: string, comparison: string): string {
  return `${method} !a !b = ${comparison} (constructorIndex a) (constructorIndex b)`;
}

function deriveEq(data: DataItem): string[] {
  if (isEnumeration(data)) return [byIndex('(==)', 'eqInt')];
  const otherwise = data.constructors.length > 1 ? ['(==) _ _ = False'] : [];
  return [...pairwise(data, '(==)', '(&&)', 'True'), ...otherwise];
}

/** For a small type GHC writes `<` as well, and the other tests in terms of that. Only a field can tell. */
function deriveOrd(data: DataItem): string[] {
  const compareIndices = byIndex('compare', 'compare');
  if (isEnumeration(data)) return [compareIndices];

  const ifSeveral = (equation: string): string[] =>
    data.constructors.length > 1 ? [equation] : [];
  const compare = [...pairwise(data, 'compare', 'thenCompare', 'EQ'), ...ifSeveral(compareIndices)];
  if (data.constructors.length > 6) return compare;

  const less = data.constructors.map((one) => {
    const [last, ...earlier] = fieldsOf(one, '').reverse();
    const value = earlier.reduce(
      (rest, index) => `thenLess (compare a${index} b${index}) (${rest})`,
      last ? `a${last} < b${last}` : 'False',
    );
    return `(<) ${patternOf(one, 'a')} ${patternOf(one, 'b')} = ${value}`;
  });
  const others = ['a <= b = not (b < a)', 'a > b = b < a', 'a >= b = not (a < b)'];
  return [...compare, ...less, ...ifSeveral(byIndex('(<)', 'ltInt')), ...others];
}

function deriveShow(data: DataItem): string[] {
  const quoted = (piece: string): string => `"${piece.replaceAll('\\', '\\\\')}"`;
  return data.constructors.map((one) => {
    const { form, fields } = one.syntax;
    const name = prefixForm(one.name);
    /** `pieces` are the texts before, between and after the fields. */
    const equation = (level: number, inner: number, pieces: readonly string[]): string => {
      const shown = fieldsOf(one, 'a').map((field) => `showsPrec ${inner} ${field}`);
      const parts = `[${pieces.map(quoted).join()}] [${shown.join()}]`;
      return `showsPrec d ${patternOf(one, 'a')} = showsFields ${level} d ${parts}`;
    };
    if (fields.length === 0) return `showsPrec _ ${name} = showString ${quoted(name)}`;
    if (form === 'prefix') return equation(10, 11, [`${name} `, ...fields.slice(1).map(() => ' ')]);
    if (form === 'infix') {
      const { level } = data.module.ownFixity(one.name);
      const operator = isOperator(one.name) ? one.name : `\`${one.name}\``;
      return equation(level, level + 1, ['', ` ${operator} `]);
    }
    const labels = fields.map(
      (field, index) =>
        `${index === 0 ? `${name} {` : ', '}${prefixForm(field.name?.text ?? '')} = `,
    );
    return equation(10, 0, [...labels, '}']);
  });
}

function deriveEnum(data: DataItem): string[] {
  const last = data.constructors.length - 1;
  return [
    'fromEnum x = constructorIndex x',
    ...data.constructors.map(({ name, index }) => `toEnum ${index} = ${prefixForm(name)}`),
    `toEnum _ = error "${data.name}.toEnum: bad argument"`,
    `enumFrom x = map toEnum (enumFromTo (fromEnum x) ${last})`,
    'enumFromThen x y = map toEnum (enumFromThenTo (fromEnum x) (fromEnum y) ' +
      `(if fromEnum x > fromEnum y then 0 else ${last}))`,
  ];
}

function deriveBounded({ constructors }: DataItem): string[] {
  const bound = (method: string, { name, arity }: Constructor): string =>
    `${method} = ${prefixForm(name)}${` ${method}`.repeat(arity)}`;
  return [
    bound('minBound', at(constructors, 0)),
    bound('maxBound', at(constructors, constructors.length - 1)),
  ];
}
