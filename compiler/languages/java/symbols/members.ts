import {
  ACCESS_LEVELS,
  type Access,
  type FieldSymbol,
  type Header,
  type MethodSymbol,
} from '../../../classes/symbols';
import type { Signature } from '../../../core/declarations';
import type { Body } from '../../../core/expressions';
import type { Method } from '../../../core/objects';
import { ownType } from '../../../core/subtyping';
import { UNIT, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { lazy } from '../../../support';
import { checkBody } from '../check/body';
import type * as ast from '../syntax/ast';
import { hasModifier } from '../syntax/reader';
import type { JavaClass } from './class';
import { declareTypeParameters, resolveResult, resolveType, type Scope } from './scope';

export function accessOf(modifiers: ast.Modifiers, container: JavaClass | null): Access {
  const written = ACCESS_LEVELS.find((level) => hasModifier(modifiers, level));
  return written ?? (container?.isInterface ? 'public' : 'package');
}

export class JavaField implements FieldSymbol {
  readonly name: string;
  readonly access: Access;
  readonly isStatic: boolean;
  readonly isFinal: boolean;

  constructor(
    readonly owner: JavaClass,
    readonly syntax: ast.Field,
  ) {
    this.name = syntax.name.text;
    this.access = accessOf(syntax.modifiers, owner);
    this.isStatic = owner.isInterface || hasModifier(syntax.modifiers, 'static');
    this.isFinal = owner.isInterface || hasModifier(syntax.modifiers, 'final');
  }

  private readonly resolved = lazy(() =>
    resolveType(this.owner.scope(this.isStatic ? 'static' : 'instance'), this.syntax.type),
  );

  get type(): Type {
    return this.resolved();
  }
}

export class JavaMethod implements MethodSymbol {
  readonly name: string;
  readonly span: Span;
  readonly nameSpan: Span;
  readonly origin: Method['origin'];
  readonly form: Method['form'];
  readonly access: Access;
  readonly isConstructor: boolean;
  readonly isAbstract: boolean;
  readonly isFinal: boolean;
  readonly isVariadic: boolean;
  readonly isConstant = false;
  readonly methodOf = null;
  readonly scope: Scope;

  constructor(
    readonly owner: JavaClass,
    readonly syntax: ast.Method,
  ) {
    const has = (keyword: string): boolean => hasModifier(syntax.modifiers, keyword);
    this.isConstructor = syntax.result === null;
    this.name = this.isConstructor ? '<init>' : syntax.name.text;
    this.span = syntax.span;
    this.nameSpan = syntax.name.span;
    this.origin = owner.inPrelude ? 'prelude' : 'program';
    this.access = accessOf(syntax.modifiers, owner);
    const isDirect = this.isConstructor || this.access === 'private';
    this.form = has('static') ? 'static' : isDirect ? 'direct' : 'virtual';
    this.isAbstract = owner.isInterface
      ? this.form === 'virtual' && !has('default')
      : has('abstract');
    this.isFinal = has('final');
    this.isVariadic = syntax.isVariadic;
    this.scope = {
      owner,
      variables: declareTypeParameters(syntax.typeParameters, () => this.scope),
      place: has('static') ? 'static' : 'instance',
    };
  }

  readonly header = lazy((): Header => {
    const { scope, syntax } = this;
    return {
      typeParameters: scope.variables,
      parameters: syntax.parameters.map(({ type }) => resolveType(scope, type)),
      result: syntax.result ? resolveResult(scope, syntax.result) : UNIT,
      thrown: syntax.thrown.map((type) => resolveType(scope, type)),
    };
  });

  readonly signature = lazy((): Signature => {
    const { typeParameters, parameters, result } = this.header();
    if (this.form === 'static') return { typeParameters, constraints: [], parameters, result };
    return {
      typeParameters: [...this.owner.parameters, ...typeParameters],
      constraints: [],
      parameters: [ownType(this.owner), ...parameters],
      result,
    };
  });

  readonly body = lazy((): Body | null => (this.isAbstract ? null : checkBody(this)));
}
