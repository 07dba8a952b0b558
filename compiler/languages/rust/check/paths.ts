/** What a path means in an expression or a pattern. */
import { dataType, substitution, type DataType, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { at, copyWith } from '../../../support';
import { claimsOf } from '../infer/claims';
import { quoted } from '../infer/unsatisfied';
import { withoutArguments } from '../items/context';
import type { Parameter } from '../items/generics';
import { DataItem, type FunctionItem, type TraitItem } from '../items/items';
import { PRIMITIVES } from '../items/primitives';
import { isOmittedFrom } from '../items/standard-names';
import type * as ast from '../syntax/ast';
import { positionIn } from '../syntax/positions';
import type { BodyContext, Variable } from './context';
import { lookupAssociated, ownerClaims, type Found } from './lookup';

export interface Callee {
  readonly kind: 'function';
  readonly item: FunctionItem;
  readonly typeArgs: readonly Type[];
}

export interface Constructor {
  readonly kind: 'constructor';
  readonly item: DataItem;
  readonly variant: number;
  readonly type: DataType;
}

export type Meaning =
  | { readonly kind: 'variable'; readonly variable: Variable }
  | { readonly kind: 'parameter'; readonly parameter: Parameter; readonly type: Type }
  | Callee
  | Constructor;

export function resolveValue(cx: BodyContext, path: ast.Path): Meaning {
  const { segments, qualifier, span } = path;
  const last = segments.at(-1) ?? invalid(span, 'expected a value');
  const prefix = segments.slice(0, -1);

  if (qualifier?.trait && prefix.length === 0) {
    const { class: trait, args } = cx.types.trait(qualifier.trait, cx.type(qualifier.type));
    const item = memberOf(trait, last);
    return instantiate(
      cx,
      { item, ownerArgs: args.map((arg) => cx.solver.normalise(arg, span)) },
      last,
    );
  }

  const local = qualifier || prefix.length > 0 ? null : localMeaning(cx, path, last);
  if (local) return local;

  const isRelative = qualifier || (!path.isInternal && startsWithType(cx, path));
  const reached = isRelative ? undefined : cx.scope.follow(segments, 'value', path);
  if (reached?.used === segments.length) {
    const { definition } = reached;
    if (definition.kind === 'function') {
      return instantiate(cx, { item: definition.item, ownerArgs: [] }, last);
    }
    if (definition.kind === 'variant') {
      return namedConstructor(cx, path, definition.item, definition.index);
    }
  }
  if (reached?.definition.kind === 'trait' && reached.used === prefix.length) {
    const self = cx.solver.fresh(span);
    const { class: trait, args } = cx.types.trait(copyWith(path, { segments: prefix }), self, true);
    return instantiate(cx, { item: memberOf(trait, last), ownerArgs: args }, last);
  }
  if (!qualifier && prefix.length === 0) return notAValue(cx, last);
  const endsInPrimitive = PRIMITIVES.has(prefix.at(-1)?.text ?? '');
  if (reached?.definition.kind === 'module' && !endsInPrimitive) cx.scope.failToResolve(segments);

  const type = cx.adopt(cx.types.pathType(path, prefix, true), span);
  const viewer = path.isInternal ? cx.crate.library.root : cx.scope;
  return (
    variantOf(cx, type, last) ?? instantiate(cx, lookupAssociated(cx, type, last, viewer), last)
  );
}

/** For `Name { .. }`, which names a type or a variant rather than a value. */
export function resolveStruct(cx: BodyContext, path: ast.Path): Constructor {
  const { segments, span } = path;
  const last = at(segments, segments.length - 1);
  const isRelative = !path.isInternal && startsWithType(cx, path);
  const reached = isRelative ? undefined : cx.scope.follow(segments, 'type', path);
  if (reached?.definition.kind === 'variant') {
    return namedConstructor(cx, path, reached.definition.item, reached.definition.index);
  }
  const isWhole = reached?.used === segments.length || segments.length === 1;
  if (!isWhole && reached?.definition.kind !== 'module') {
    const owner = cx.adopt(cx.types.pathType(path, segments.slice(0, -1), true), span);
    const variant = variantOf(cx, owner, last);
    if (variant) return variant;
    if (owner.kind === 'data' && owner.data.form === 'sum') {
      invalid(last.span, `no variant named \`${last.text}\` in ${quoted(owner)}`);
    }
  }
  return structOf(cx, cx.adopt(cx.types.pathType(path, segments, true), span), path);
}

/** Adds the function's own type arguments, and requires its bounds. */
export function instantiate(cx: BodyContext, found: Found, name: ast.Segment): Callee {
  const { item, ownerArgs } = found;
  const written = cx.types.arguments(item.generics, name, true, ownerArgs).slice(ownerArgs.length);
  const typeArgs = [...ownerArgs, ...written.map((type) => cx.adopt(type, name.span))];
  const own = claimsOf(item.generics, substitution(item.generics.all, typeArgs));
  cx.solver.requireAll([...ownerClaims(found), ...own], name.span);
  return { kind: 'function', item, typeArgs };
}

function startsWithType(cx: BodyContext, { segments }: ast.Path): boolean {
  const { text } = at(segments, 0);
  const isEach = text === 'Each' && cx.crate.isLibrary;
  return text === 'Self' || isEach || cx.types.generics.find(text) !== undefined;
}

function localMeaning(cx: BodyContext, path: ast.Path, name: ast.Segment): Meaning | null {
  const variable = cx.variable(name.text);
  if (variable) {
    withoutArguments(name);
    return { kind: 'variable', variable };
  }
  if (name.text === 'Self') return structOf(cx, cx.types.pathType(path, [name], true), path);
  const parameter = cx.types.generics.find(name.text);
  const type = parameter?.valueType();
  return parameter && type ? { kind: 'parameter', parameter, type } : null;
}

function notAValue(cx: BodyContext, name: ast.Name): never {
  if (cx.types.generics.find(name.text) ?? cx.scope.lookup('type', name.text)) {
    invalid(name.span, `expected a value, but \`${name.text}\` is not one`);
  }
  return cx.scope.failToResolve([name]);
}

function memberOf(trait: TraitItem, { text, span }: ast.Name): FunctionItem {
  const item = trait.functions.get(text);
  if (item) return item;
  if (isOmittedFrom(trait, text)) unsupported(span, `\`${text}\` of \`${trait.name}\``);
  return invalid(span, `\`${text}\` is not a member of \`${trait.name}\``);
}

/** The arguments may follow the enum or the variant: `Option::<u8>::None`, `None::<u8>`. */
function namedConstructor(
  cx: BodyContext,
  path: ast.Path,
  item: DataItem,
  variant: number,
): Constructor {
  const carrier = path.segments.findLast((segment) => segment.args) ?? at(path.segments, 0);
  const written = dataType(
    item,
    cx.types.arguments(
      item.generics,
      { text: carrier.text, span: path.span, args: carrier.args },
      true,
    ),
  );
  const type = cx.adopt(written, path.span);
  return { kind: 'constructor', item, variant, type: type.kind === 'data' ? type : written };
}

function variantOf(cx: BodyContext, subject: Type, name: ast.Segment): Constructor | null {
  const type = cx.current(subject);
  if (type.kind !== 'data' || !(type.data instanceof DataItem) || type.data.form !== 'sum') {
    return null;
  }
  const variant = positionIn(type.data.syntax.variants, name.text);
  return variant === undefined ? null : { kind: 'constructor', item: type.data, variant, type };
}

function structOf(cx: BodyContext, subject: Type, path: ast.Path): Constructor {
  const type = cx.current(subject);
  if (type.kind !== 'data' || !(type.data instanceof DataItem) || type.data.form !== 'record') {
    return invalid(path.span, `expected a struct, found ${quoted(type)}`);
  }
  return { kind: 'constructor', item: type.data, variant: 0, type };
}
