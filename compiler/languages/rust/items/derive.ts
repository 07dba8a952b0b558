/**
 * Writes, as Rust source, the impls that `#[derive]` stands for, and the standard library's impls
 * for tuples. They make the same calls as the real ones, so they need the same instances.
 */
import { invalid } from '../../../diagnostics/diagnostic';
import { textOf, type Span } from '../../../diagnostics/source';
import type * as ast from '../syntax/ast';
import { findAttribute } from '../syntax/attributes';
import { isNamed } from './generics';
import { PRIMITIVES } from './primitives';

interface Case {
  /** How it is shown: empty for a tuple. */
  readonly name: string;
  /** How it is named in an expression or a pattern. */
  readonly path: string;
  readonly shape: ast.Variant['shape'];
  readonly fields: readonly string[];
  /** The positions of the fields that look like scalars, which `==` compares first. */
  readonly scalars: readonly number[];
  readonly isDefault: boolean;
}

interface Subject {
  readonly cases: readonly Case[];
  /** Whether `clone` is a plain copy, which calls no field's `clone`. */
  readonly clonesByCopy: boolean;
}

const EQUAL = 'std::cmp::Ordering::Equal';
const SOME = 'std::option::Option::Some';

/** A trait, and the one method that its derived impl defines, if any. */
interface Derive {
  readonly path: string;
  readonly method?: { readonly signature: string; body(subject: Subject): string };
}

const DERIVES: Readonly<Record<string, Derive>> = {
  Copy: { path: 'std::marker::Copy' },
  Eq: { path: 'std::cmp::Eq' },
  Hash: { path: 'std::hash::Hash' },
  Clone: {
    path: 'std::clone::Clone',
    method: { signature: 'fn clone(&self) -> Self', body: clone },
  },
  Default: {
    path: 'std::default::Default',
    method: { signature: 'fn default() -> Self', body: defaultValue },
  },
  Debug: {
    path: 'std::fmt::Debug',
    method: {
      signature: 'fn fmt(&self, __f: &mut std::fmt::Formatter) -> std::fmt::Result',
      body: debug,
    },
  },
  PartialEq: {
    path: 'std::cmp::PartialEq',
    method: { signature: 'fn eq(&self, other: &Self) -> bool', body: equals },
  },
  PartialOrd: {
    path: 'std::cmp::PartialOrd',
    method: {
      signature: 'fn partial_cmp(&self, other: &Self) -> std::option::Option<std::cmp::Ordering>',
      body: (subject) =>
        ordering(subject, 'std::cmp::PartialOrd::partial_cmp', `${SOME}(${EQUAL})`),
    },
  },
  Ord: {
    path: 'std::cmp::Ord',
    method: {
      signature: 'fn cmp(&self, other: &Self) -> std::cmp::Ordering',
      body: (subject) => ordering(subject, 'std::cmp::Ord::cmp', EQUAL),
    },
  },
};

/** Most derived methods are never called, so the body in `text` is left empty until one is. */
export interface DerivedImpl {
  readonly text: string;
  readonly span: Span;
  readonly bodyText: (() => string) | undefined;
}

export function deriveFor(data: ast.Data): DerivedImpl[] {
  const requests = data.attributes
    .filter((attribute) => attribute.name === 'derive')
    .flatMap(({ args, span }) => args.map((arg) => ({ name: arg.replace(/^.*::/, ''), span })));
  const typeParameters = data.generics.parameters.filter((parameter) => !parameter.valueType);
  // rustc expands the attributes in order, and `Clone` cannot see a `Copy` that comes later.
  const attributeOf = (trait: string): number =>
    requests.find(({ name }) => name === trait)?.span.start ?? Infinity;
  const subject: Subject = {
    cases: data.variants.map((variant) => ({
      name: variant.name.text,
      path: data.kind === 'enum' ? `Self::r#${variant.name.text}` : 'Self',
      shape: variant.shape,
      fields: variant.fields.map((field) => field.name.text),
      scalars: variant.fields.flatMap(({ type }, index) => (looksScalar(type) ? [index] : [])),
      isDefault: data.kind === 'struct' || findAttribute(variant, 'default') !== undefined,
    })),
    clonesByCopy: typeParameters.length === 0 && attributeOf('Copy') <= attributeOf('Clone'),
  };

  return requests.map(({ name, span }) => {
    const derive = Object.hasOwn(DERIVES, name) ? DERIVES[name] : undefined;
    if (!derive) return invalid(span, `cannot derive \`${name}\``);
    const defaults = subject.cases.filter((variant) => variant.isDefault);
    const isDefaultEnum = name === 'Default' && data.kind === 'enum';
    if (isDefaultEnum && (defaults.length !== 1 || defaults[0]?.shape !== 'unit')) {
      invalid(span, 'to derive `Default`, mark exactly one variant without fields as `#[default]`');
    }
    const bounded = isDefaultEnum ? [] : boundedTypes(data);
    const bounds = [
      ...data.generics.predicates.map(
        ({ subject: type, trait, isRelaxed }) =>
          `${textOf(type.span)}: ${isRelaxed ? '?' : ''}${textOf(trait.span)}`,
      ),
      ...bounded.map((type) => `${type}: ${derive.path}`),
    ];
    const declared = data.generics.parameters.map(({ name: { text }, valueType }) =>
      valueType ? `const ${text}: ${textOf(valueType.span)}` : text,
    );
    const self = `r#${data.name.text}${angled(data.generics.parameters.map(({ name }) => name.text))}`;
    const header = `impl${angled(declared)} ${derive.path} for ${self} where ${bounds.join(', ')}`;
    const { method } = derive;
    return {
      text: `${header} { ${method ? `${method.signature} {}` : ''} }`,
      span,
      bodyText: method && ((): string => ` ${method.body(subject)} `),
    };
  });
}

function looksScalar(type: ast.TypeExpression): boolean {
  if (type.kind === 'reference') return looksScalar(type.target);
  return [...PRIMITIVES.keys()].some((name) => name !== 'str' && isNamed(type, name));
}

/** Every type parameter, and every associated type of one that a field mentions. */
function boundedTypes({ generics, variants }: ast.Data): string[] {
  const names = generics.parameters.filter((p) => !p.valueType).map((p) => p.name.text);
  const projections = (type: ast.TypeExpression): string[] => {
    if (type.kind === 'tuple') return type.elements.flatMap(projections);
    if (type.kind === 'array' || type.kind === 'slice') return projections(type.element);
    if (type.kind === 'reference') return projections(type.target);
    if (type.kind !== 'path') return [];
    const { segments } = type.path;
    if (segments.length > 1 && names.includes(segments[0]?.text ?? '')) return [textOf(type.span)];
    return segments.flatMap((segment) => segment.args?.types.flatMap(projections) ?? []);
  };
  const fields = variants.flatMap((variant) => variant.fields);
  return [...names, ...fields.flatMap((field) => projections(field.type))];
}

export function tupleImpls(length: number): string {
  const fields = Array.from({ length }, (_, index) => String(index));
  const parameters = fields.map((field) => `T${field}`);
  const subject: Subject = {
    cases: [{ name: '', path: '', shape: 'tuple', fields, scalars: [], isDefault: true }],
    clonesByCopy: false,
  };
  const self = `(${parameters.map((parameter) => `${parameter},`).join(' ')})`;
  return Object.values(DERIVES)
    .map(({ path, method }) => {
      const declared = parameters.map((parameter) => `${parameter}: ${path}`);
      const member = method ? `${method.signature} { ${method.body(subject)} }` : '';
      return `impl${angled(declared)} ${path} for ${self} { ${member} }`;
    })
    .join('\n');
}

function angled(items: readonly string[]): string {
  return items.length > 0 ? `<${items.join(', ')}>` : '';
}

/** A constructor or a pattern. */
function shaped({ path, shape, fields }: Case, part: (index: number) => string): string {
  if (shape === 'unit') return path;
  if (shape === 'tuple') return `${path}(${fields.map((_, index) => `${part(index)},`).join(' ')})`;
  return `${path} { ${fields.map((field, index) => `r#${field}: ${part(index)}`).join(', ')} }`;
}

const mine = (index: number): string => `__self_${index}`;
const theirs = (index: number): string => `__other_${index}`;

function matchSelf({ cases }: Subject, body: (variant: Case) => string): string {
  if (cases.length === 0) return 'match *self {}';
  return `match self { ${cases.map((variant) => `${shaped(variant, mine)} => ${body(variant)},`).join(' ')} }`;
}

/** `byTag` compares the discriminants, which settles all but equal variants with fields. */
function matchBoth({ cases }: Subject, body: (variant: Case) => string, byTag: string): string {
  const arms = cases
    .filter((variant) => variant.fields.length > 0 || cases.length === 1)
    .map(
      (variant) => `(${shaped(variant, mine)}, ${shaped(variant, theirs)}) => ${body(variant)},`,
    );
  return `match (self, other) { ${arms.join(' ')} ${cases.length === 1 ? '' : `_ => ${byTag},`} }`;
}

const TAGS = ['std::mem::tag(self)', 'std::mem::tag(other)'] as const;

function clone(subject: Subject): string {
  const cloned = (variant: Case): string =>
    shaped(variant, (index) => `std::clone::Clone::clone(${mine(index)})`);
  return subject.clonesByCopy ? '*self' : matchSelf(subject, cloned);
}

function defaultValue({ cases }: Subject): string {
  const values = cases
    .filter((variant) => variant.isDefault)
    .map((variant) => shaped(variant, () => 'std::default::Default::default()'));
  return values.join();
}

function equals(subject: Subject): string {
  const fieldsEqual = ({ fields, scalars }: Case): string => {
    const order = [...new Set([...scalars, ...fields.keys()])];
    return order.map((index) => `*${mine(index)} == *${theirs(index)}`).join(' && ') || 'true';
  };
  return matchBoth(subject, fieldsEqual, TAGS.join(' == '));
}

function ordering(subject: Subject, compare: string, equal: string): string {
  const fieldByField = ({ fields }: Case): string => {
    const steps = fields.map(
      (_, index) =>
        `match ${compare}(${mine(index)}, ${theirs(index)}) { ${equal} => {} __order => return __order }`,
    );
    return `{ ${steps.join(' ')} ${equal} }`;
  };
  return matchBoth(subject, fieldByField, `${compare}(&${TAGS[0]}, &${TAGS[1]})`);
}

function debug(subject: Subject): string {
  const show = ({ name, shape, fields }: Case): string => {
    if (name === '' && fields.length === 0) return '__f.pad("()")';
    if (fields.length === 0) return `__f.write_str("${name}")`;
    const label = (field: string): string => (shape === 'struct' ? `"${field}", ` : '');
    const steps = fields.map((field, index) => `__d.field(${label(field)}${mine(index)});`);
    return `{ let mut __d = __f.debug_${shape}("${name}"); ${steps.join(' ')} __d.finish() }`;
  };
  return matchSelf(subject, show);
}
