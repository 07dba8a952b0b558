/** Fields, methods and properties. Each of the first two is also its own Core declaration. */
import type { Signature } from '../../../core/declarations';
import type { Body } from '../../../core/expressions';
import type { Method, ObjectField } from '../../../core/objects';
import { reference, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { lazy, present } from '../../../support';
import { checkBody } from '../check/body';
import * as ast from '../syntax/ast';
import { inheritConstraints, overriddenBy } from './overriding';
import {
  declareTypeParameters,
  resolveResult,
  resolveType,
  type Constraints,
  type Scope,
  type TypeParameter,
} from './scope';
import type { TypeSymbol } from './type';

export type MemberSymbol = FieldSymbol | MethodSymbol | PropertySymbol | TypeSymbol;

/** A program is one assembly, so `protected internal` counts as `internal`. */
export type Access = 'private' | 'protected' | 'internal' | 'public';
export const ACCESS_LEVELS: readonly Access[] = ['private', 'protected', 'internal', 'public'];

export function accessOf(syntax: ast.Member, container: TypeSymbol | null): Access {
  const written = ACCESS_LEVELS.findLast((level) => ast.hasModifier(syntax, level));
  if (written) return written;
  if (!container) return 'internal';
  return container.isInterface || container.form === 'enum' ? 'public' : 'private';
}

export class FieldSymbol implements ObjectField {
  readonly kind = 'field';
  readonly name: string;
  readonly access: Access;
  readonly isStatic: boolean;
  readonly isConstant: boolean;
  readonly isReadOnly: boolean;

  constructor(
    readonly owner: TypeSymbol,
    readonly syntax: ast.Field,
  ) {
    this.name = syntax.name.text;
    this.access = accessOf(syntax, owner);
    this.isConstant = ast.hasModifier(syntax, 'const');
    this.isStatic = this.isConstant || ast.hasModifier(syntax, 'static');
    this.isReadOnly = ast.hasModifier(syntax, 'readonly');
  }

  private readonly resolved = lazy(() =>
    this.owner.form === 'enum'
      ? this.owner.apply()
      : resolveType(this.owner.scope, this.syntax.type),
  );

  get type(): Type {
    return this.resolved();
  }
}

export interface Parameter extends Omit<ast.Parameter, 'type'> {
  /** For one that is passed by reference, the type of the variable. */
  readonly type: Type;
}

export function passedType({ mode, type }: Pick<Parameter, 'mode' | 'type'>): Type {
  return mode === 'value' ? type : reference(type, true);
}

export class MethodSymbol implements Method {
  readonly kind = 'method';
  readonly name: string;
  readonly span: Span;
  readonly origin: Method['origin'];
  readonly form: Method['form'];
  readonly access: Access;
  readonly isStatic: boolean;
  readonly isAbstract: boolean;
  readonly isOverride: boolean;
  /** Whether another method may override or implement it, or one that it overrides. */
  readonly isVirtual: boolean;
  readonly isConstant = false;
  readonly methodOf = null;
  readonly typeParameters: readonly TypeParameter[];
  readonly scope: Scope;

  /** `around` is the scope of its type; for a local function, that of the enclosing method. */
  constructor(
    readonly owner: TypeSymbol,
    readonly syntax: ast.Method,
    around: Scope,
  ) {
    const has = (keyword: string): boolean => ast.hasModifier(syntax, keyword);
    const isLocal = around !== owner.scope;
    this.name = syntax.name.text;
    this.span = syntax.span;
    this.origin = owner.inPrelude ? 'prelude' : 'program';
    this.access = accessOf(syntax, owner);
    this.isStatic = isLocal || has('static');
    this.isOverride = has('override');
    const isInInterface = owner.isInterface && !this.isStatic && this.access !== 'private';
    this.isAbstract = has('abstract') || (isInInterface && !syntax.body);
    this.isVirtual = isInInterface || this.isAbstract || this.isOverride || has('virtual');
    const isInTable = this.isVirtual && !owner.isValueType;
    this.form = this.isStatic ? 'static' : isInTable ? 'virtual' : 'direct';
    const borrowsConstraints = this.isOverride || syntax.explicitInterface !== null;
    this.typeParameters = declareTypeParameters(
      syntax.typeParameters,
      () => this.scope,
      borrowsConstraints
        ? (index): Constraints | null => inheritConstraints(this, index)
        : undefined,
    );
    this.scope = { ...around, variables: [...around.variables, ...this.typeParameters] };
  }

  readonly parameters = lazy((): Parameter[] =>
    this.syntax.parameters.map((one) => ({ ...one, type: resolveType(this.scope, one.type) })),
  );

  readonly result = lazy((): Type => resolveResult(this.scope, this.syntax.result));

  readonly explicitInterface = lazy(
    (): Type | null =>
      this.syntax.explicitInterface && resolveType(this.owner.scope, this.syntax.explicitInterface),
  );

  /** The declaration that it overrides, at however many removes; or else itself. */
  readonly original = lazy((): MethodSymbol => overriddenBy(this)?.method.original() ?? this);

  /** A value type's methods work on the caller's variable. */
  receiverType(): Type {
    const own = this.owner.apply();
    return this.owner.isValueType ? reference(own, true) : own;
  }

  readonly signature = lazy((): Signature => ({
    typeParameters: [...this.owner.parameters, ...this.scope.variables],
    constraints: [],
    parameters: [
      ...(this.isStatic ? [] : [this.receiverType()]),
      ...this.parameters().map(passedType),
    ],
    result: this.result(),
  }));

  readonly body = lazy((): Body | null => (this.isAbstract ? null : checkBody(this)));
}

export class PropertySymbol {
  readonly kind = 'property';
  readonly name: string;
  readonly access: Access;
  readonly isStatic: boolean;

  constructor(
    readonly owner: TypeSymbol,
    readonly syntax: ast.Property,
  ) {
    this.name = syntax.name.text;
    this.access = accessOf(syntax, owner);
    this.isStatic = ast.hasModifier(syntax, 'static');
  }

  readonly type = lazy((): Type => resolveType(this.owner.scope, this.syntax.type));
  readonly getter = lazy(() => this.accessor(this.syntax.getter));
  readonly setter = lazy(() => this.accessor(this.syntax.setter));

  /** For an indexer, a method with just its indices, among which overloads are chosen. */
  readonly indexing = lazy((): MethodSymbol => {
    const getter = this.getter();
    if (getter) return getter;
    const setter = present(this.syntax.setter, 'accessor');
    const parameters = setter.parameters.slice(0, -1);
    return new MethodSymbol(this.owner, { ...setter, parameters }, this.owner.scope);
  });

  storage(): FieldSymbol | null {
    return this.owner.declaredFields().find((one) => one.syntax === this.syntax.storage) ?? null;
  }

  private accessor(syntax: ast.Method | null): MethodSymbol | null {
    if (!syntax) return null;
    const named = this.owner.methodsNamed(syntax.name.text);
    return present(
      named.find((one) => one.syntax === syntax),
      'accessor',
    );
  }
}
