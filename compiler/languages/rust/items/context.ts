/** Gives types, bounds and generic arguments their meaning, where an item's generics are in scope. */
import type { AssociatedType, Constraint } from '../../../core/declarations';
import {
  array,
  dataType,
  functionPointer,
  NEVER,
  projection,
  reference,
  sameType,
  SIZE,
  slice,
  substitute,
  substitution,
  tuple,
  type Projection,
  type Type,
  type TypeVariable,
} from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { at, lazy, plural } from '../../../support';
import type * as ast from '../syntax/ast';
import { callKindOf } from '../synthetic/callable';
import type { Generics, Parameter } from './generics';
import type { TraitItem } from './items';
import { traitObjectType } from './object-types';
import { PRIMITIVES } from './primitives';
import type { Definition, Scope } from './scope';

export const LONGEST_TUPLE = 12;

/** Stands for a type that is left out, where one may be. */
export type Infer = (span: Span) => Type;

export interface TraitReference extends Constraint {
  readonly class: TraitItem;
}

export class TypeContext {
  constructor(
    readonly scope: Scope,
    readonly generics: Generics,
    private readonly infer: Infer | null = null,
    /** Only a function's result may hold an `impl Trait`. */
    private readonly opaque: ((node: ast.TypeOf<'opaque'>) => Type) | null = null,
  ) {}

  type(node: ast.TypeExpression): Type {
    switch (node.kind) {
      case 'path':
        return this.pathType(node.path, node.path.segments, false);
      case 'tuple':
        if (node.elements.length > LONGEST_TUPLE) {
          unsupported(node.span, `a tuple of more than ${LONGEST_TUPLE} elements`);
        }
        return tuple(node.elements.map((element) => this.type(element)));
      case 'array':
        return array(this.type(node.element), this.value(node.length, SIZE));
      case 'slice':
        return slice(this.type(node.element));
      case 'reference':
        return reference(this.type(node.target), node.mutable);
      case 'function': {
        const within = this.withoutOpaques();
        const parameters = node.parameters.map((parameter) => within.type(parameter));
        return this.noted(functionPointer(parameters, within.type(node.result)), node);
      }
      case 'dynamic':
        return this.noted(traitObjectType(this, node), node);
      case 'opaque':
        return (
          this.opaque?.(node) ??
          invalid(
            node.span,
            "`impl Trait` is allowed only in the types of a function's parameters and result",
          )
        );
      case 'never':
        return NEVER;
      case 'inferred':
        return this.infer?.(node.span) ?? invalid(node.span, '`_` is not allowed in a signature');
      case 'value':
        return invalid(node.span, 'expected a type, found a constant');
    }
  }

  /** The argument for a `const` parameter of this type. */
  value(node: ast.TypeExpression, type: Type): Type {
    if (node.kind === 'inferred') return this.type(node);
    if (node.kind !== 'path' && node.kind !== 'value') invalid(node.span, 'expected a constant');
    const [only, ...others] = node.kind === 'path' ? node.path.segments : [];
    const parameter = only && others.length === 0 ? this.generics.find(only.text) : undefined;
    if (!parameter) {
      return this.scope.crate.evaluate(node.kind === 'path' ? node : node.value, type, this);
    }
    const declared = parameter.valueType();
    if (!declared || !sameType(declared, type)) {
      invalid(node.span, `\`${parameter.name}\` is not a constant of the type needed here`);
    }
    return parameter;
  }

  /** The type that some leading segments of a path name. In an expression, arguments are optional. */
  pathType(path: ast.Path, segments: readonly ast.Segment[], inExpression: boolean): Type {
    const { qualifier } = path;
    if (qualifier?.trait) {
      const owner = this.trait(qualifier.trait, this.type(qualifier.type));
      const [name = invalid(path.span, 'expected an associated type'), ...rest] = segments;
      const member = this.associatedIn(owner, name) ?? noAssociatedType(name);
      return rest[0] ? ambiguousAssociatedType(rest[0]) : member;
    }

    const { type, rest } = qualifier
      ? { type: this.type(qualifier.type), rest: segments }
      : this.leadingType(path, segments, inExpression);
    const [name, extra] = rest;
    if (!name) return type;
    if (extra) ambiguousAssociatedType(extra);
    withoutArguments(name);
    const implemented = segments[0]?.text === 'Self' ? this.generics.implementedTrait() : null;
    return (implemented && this.associatedIn(implemented, name)) ?? this.associated(type, name);
  }

  trait(path: ast.Path, selfType: Type, inExpression: boolean = false): TraitReference {
    const owner = this.traitNamed(path);
    const last = at(path.segments, path.segments.length - 1);
    const isCall = callKindOf(owner) !== undefined;
    if (isCall !== (last.args?.isParenthesised ?? false) && !this.scope.crate.isLibrary) {
      invalid(
        path.span,
        '`Fn`, `FnMut` and `FnOnce` take their arguments in round brackets, and no other trait does',
      );
    }
    const within = isCall ? this.withoutOpaques() : this;
    const positional = within.arguments(owner.generics, last, inExpression, [selfType], true);
    const bare = { class: owner, args: positional, equalities: [] };
    const equalities = (last.args?.bindings ?? []).map(({ name, type }) => ({
      projection: this.associatedIn(bare, name) ?? noAssociatedType(name),
      type: within.type(type),
    }));
    return { class: owner, args: positional, equalities };
  }

  traitNamed(path: ast.Path): TraitItem {
    const reached = path.qualifier ? undefined : this.scope.follow(path.segments, 'type', path);
    if (reached?.used !== path.segments.length) return this.scope.failToResolve(path.segments);
    if (reached.definition.kind !== 'trait') invalid(path.span, 'expected a trait');
    return reached.definition.item;
  }

  /** Arguments for an item's own parameters, after `leading` ones that are already known. */
  arguments(
    generics: Generics,
    { args, span, text }: ast.Segment,
    inExpression: boolean,
    leading: readonly Type[] = [],
    allowsBindings: boolean = false,
  ): Type[] {
    const written = args?.types ?? [];
    const binding = allowsBindings ? undefined : args?.bindings[0];
    if (binding) invalid(binding.name.span, 'an associated type cannot be fixed here');
    if (written.length === 0 && generics.all.length === leading.length) return [...leading];
    const open = generics.all.slice(leading.length);
    const named = open.filter((parameter) => !parameter.isAnonymous).length;
    const wrongCount = (): never =>
      invalid(
        span,
        `\`${text}\` takes ${plural(named, 'generic argument')}, not ${written.length}`,
      );
    if (written.length > named) wrongCount();

    const result = [...leading];
    open.forEach((parameter, index) => {
      const node = written[index];
      if (node) return void result.push(this.argument(parameter, node));
      if (inExpression && (written.length === 0 || index >= named) && this.infer) {
        return void result.push(this.infer(span));
      }
      const known = substitution(generics.all.slice(0, result.length), result);
      result.push(substitute(parameter.fallback() ?? wrongCount(), known));
    });
    return result;
  }

  argument(parameter: Parameter, node: ast.TypeExpression): Type {
    const valueType = parameter.valueType();
    return valueType ? this.value(node, valueType) : this.type(node);
  }

  private noted(type: Type, { span }: ast.TypeExpression): Type {
    const { crate } = this.scope;
    if (!crate.isLibrary) crate.writtenTypes.push({ type, span });
    return type;
  }

  private withoutOpaques(): TypeContext {
    return this.opaque ? new TypeContext(this.scope, this.generics, this.infer) : this;
  }

  private leadingType(
    path: ast.Path,
    segments: readonly ast.Segment[],
    inExpression: boolean,
  ): { type: Type; rest: readonly ast.Segment[] } {
    const first = at(segments, 0);
    const local = path.isInternal ? undefined : this.generics.typeNamed(first);
    if (local) {
      withoutArguments(first);
      return { type: local, rest: segments.slice(1) };
    }
    const reached = this.scope.follow(segments, 'type', path) ?? this.scope.failToResolve(segments);
    const type = this.definedType(reached.definition, at(segments, reached.used - 1), inExpression);
    if (type) return { type, rest: segments.slice(reached.used) };
    if (reached.used < segments.length && reached.definition.kind === 'module') {
      this.scope.failToResolve(segments);
    }
    const hint = reached.definition.kind === 'trait' ? ', found a trait: add `dyn` or `impl`' : '';
    return invalid(path.span, `expected a type${hint}`);
  }

  private definedType(
    definition: Definition,
    name: ast.Segment,
    inExpression: boolean,
  ): Type | undefined {
    switch (definition.kind) {
      case 'primitive':
        withoutArguments(name);
        return definition.type;
      case 'module':
        // `std::f64` is a module, yet `f64::MAX` and `f64` itself still mean the type.
        return definition.scope.crate === this.scope.crate.library
          ? PRIMITIVES.get(name.text)
          : undefined;
      case 'data':
        return dataType(
          definition.item,
          this.arguments(definition.item.generics, name, inExpression),
        );
      case 'alias': {
        const { generics } = definition.item;
        const args = this.arguments(generics, name, inExpression);
        return substitute(definition.item.type(), substitution(generics.all, args));
      }
      default:
        return undefined;
    }
  }

  /** `T::Item` means the one bound on `T` that has an `Item`. */
  private associated(subject: Type, name: ast.Segment): Type {
    if (subject.kind !== 'variable') ambiguousAssociatedType(name);
    const [found = noAssociatedType(name), ...others] = this.generics.projections(
      subject,
      name.text,
    );
    if (others.some((other) => !sameType(other, found))) ambiguousAssociatedType(name);
    return found;
  }

  private associatedIn(
    { class: owner, args }: TraitReference,
    name: ast.Name,
  ): Projection | undefined {
    return projectionsThrough(owner, () => args, name.text)[0];
  }
}

/** The associated types of this name in a trait or its supertraits, at the trait's arguments. */
export function projectionsThrough(
  owner: TraitItem,
  args: () => readonly Type[],
  name: string,
): Projection[] {
  const member: AssociatedType | undefined = owner.types.get(name);
  if (member) return [projection(member, args())];
  const bindings = lazy(() => substitution(owner.parameters, args()));
  const self: TypeVariable = at(owner.parameters, 0);
  return owner.generics.inheritedProjections(self, name).map((inherited) =>
    projection(
      inherited.member,
      inherited.args.map((arg) => substitute(arg, bindings())),
    ),
  );
}

export function withoutArguments({ args, text, span }: ast.Segment): void {
  if (args && args.types.length + args.bindings.length > 0) {
    invalid(span, `\`${text}\` takes no generic arguments`);
  }
}

function noAssociatedType({ text, span }: ast.Name): never {
  return invalid(span, `associated type \`${text}\` not found`);
}

function ambiguousAssociatedType({ text, span }: ast.Name): never {
  return invalid(span, `ambiguous associated type: write \`<Type as Trait>::${text}\``);
}
