/** The parameters and bounds of an item, together with those of its trait or impl. */
import type { Projection, Type, TypeVariable } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { lazy } from '../../../support';
import type * as ast from '../syntax/ast';
import { projectionsThrough, TypeContext, type TraitReference } from './context';
import type { TraitItem } from './items';
import type { Scope } from './scope';

export interface Parameter extends TypeVariable {
  /** `null` unless it is a `const` parameter. */
  valueType(): Type | null;
  fallback(): Type | null;
  /** It stands for an `impl Trait`. */
  readonly isAnonymous?: boolean;
}

/** What an item's surroundings add to its generics. */
export interface Surroundings {
  readonly parent?: Generics;
  /** For a trait, `Self` is a parameter, and the trait itself the first bound. */
  readonly trait?: TraitItem;
  readonly selfType?: () => Type;
  readonly implementedTrait?: () => TraitReference | null;
  /** What `Each` stands for in one copy of an impl of the prelude. */
  readonly each?: Type;
}

export class Generics {
  readonly own: readonly Parameter[];
  readonly all: readonly Parameter[];
  readonly context: TypeContext;

  constructor(
    scope: Scope,
    readonly syntax: ast.Generics,
    private readonly surroundings: Surroundings = {},
  ) {
    this.context = new TypeContext(scope, this);
    const self: Parameter[] = surroundings.trait
      ? [
          {
            kind: 'variable',
            name: 'Self',
            maybeUnsized: true,
            valueType: () => null,
            fallback: () => null,
          },
        ]
      : [];
    this.own = [...self, ...syntax.parameters.map((parameter) => this.declare(parameter))];
    this.all = [...(surroundings.parent?.all ?? []), ...this.own];
  }

  /** Its own bounds, as written. `Sized` is among them only where it is spelled out. */
  readonly bounds = lazy((): TraitReference[] =>
    this.syntax.predicates
      .filter((predicate) => !predicate.isRelaxed)
      .map((predicate) =>
        this.context.trait(predicate.trait, this.context.type(predicate.subject)),
      ),
  );

  /** Everything that the item may assume, its surroundings' bounds first. */
  readonly assumptions = lazy((): readonly TraitReference[] => {
    const { parent, trait } = this.surroundings;
    if (trait) return [{ class: trait, args: this.own, equalities: [] }];
    return [...(parent?.assumptions() ?? []), ...this.bounds()];
  });

  find(name: string): Parameter | undefined {
    return this.all.find((parameter) => parameter.name === name);
  }

  typeNamed(name: ast.Name): Type | undefined {
    const parameter = this.find(name.text);
    if (parameter?.valueType()) {
      invalid(name.span, `expected a type, found the constant \`${name.text}\``);
    }
    if (parameter) return parameter;
    const { selfType, each, parent } = this.surroundings;
    if (name.text === 'Self' && selfType) return selfType();
    return (name.text === 'Each' ? each : undefined) ?? parent?.typeNamed(name);
  }

  implementedTrait(): TraitReference | null {
    const { implementedTrait, parent } = this.surroundings;
    return implementedTrait?.() ?? parent?.implementedTrait() ?? null;
  }

  /**
   * What `subject::name` can mean. This reads the bounds' syntax rather than `bounds()`, which may
   * be what is asking: `where T: Iterator, T::Item: Copy`.
   */
  projections(subject: TypeVariable, name: string): Projection[] {
    const { trait, parent } = this.surroundings;
    if (trait && subject === this.own[0]) return projectionsThrough(trait, () => this.own, name);
    return [
      ...(parent?.projections(subject, name) ?? []),
      ...this.inheritedProjections(subject, name),
    ];
  }

  inheritedProjections(subject: TypeVariable, name: string): Projection[] {
    return this.syntax.predicates
      .filter((predicate) => !predicate.isRelaxed && isNamed(predicate.subject, subject.name))
      .flatMap(({ trait: path }) => {
        const owner = this.context.traitNamed(path);
        const last = path.segments.at(-1) ?? invalid(path.span, 'expected a trait');
        const args = (): Type[] =>
          this.context.arguments(owner.generics, last, false, [subject], true);
        return projectionsThrough(owner, args, name);
      });
  }

  private declare({ name, valueType, fallback, isAnonymous }: ast.GenericParameter): Parameter {
    if (this.surroundings.parent?.find(name.text)) {
      invalid(name.span, `the name \`${name.text}\` is already used for a generic parameter`);
    }
    const parameter: Parameter = {
      kind: 'variable',
      name: name.text,
      isAnonymous,
      maybeUnsized: this.syntax.predicates.some(
        ({ subject, isRelaxed }) => isRelaxed && isNamed(subject, name.text),
      ),
      valueType: lazy(() => {
        const type = valueType && this.context.type(valueType);
        if (type && !['int', 'bool', 'char'].includes(type.kind)) {
          invalid(name.span, 'a const parameter must be an integer, a `bool` or a `char`');
        }
        if (type?.kind === 'char') unsupported(name.span, 'a const parameter of type `char`');
        return type;
      }),
      fallback: lazy(() => fallback && this.context.argument(parameter, fallback)),
    };
    return parameter;
  }
}

export function isNamed(type: ast.TypeExpression, name: string): boolean {
  if (type.kind !== 'path' || type.path.qualifier) return false;
  return type.path.segments.length === 1 && type.path.segments[0]?.text === name;
}
