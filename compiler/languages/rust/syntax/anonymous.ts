/** `fn show(value: impl Display)` means `fn show<T: Display>(value: T)`, except that `T` has no name. */
import { textOf } from '../../../diagnostics/source';
import type { GenericParameter, Generics, Path, Predicate, TypeExpression, TypeOf } from './ast';
import { namedType } from './build';

export class AnonymousParameters {
  private readonly parameters: GenericParameter[] = [];
  private readonly predicates: Predicate[] = [];

  after(named: Generics): Generics {
    return {
      parameters: [...named.parameters, ...this.parameters],
      predicates: [...named.predicates, ...this.predicates],
    };
  }

  /** An `impl Trait` within `fn(..)` or `Fn(..)` is left to be rejected. */
  replaceIn(type: TypeExpression): TypeExpression {
    switch (type.kind) {
      case 'opaque':
        return this.declare(type);
      case 'path':
        return { ...type, path: this.replaceInPath(type.path) };
      case 'tuple':
        return { ...type, elements: type.elements.map((element) => this.replaceIn(element)) };
      case 'array':
      case 'slice':
        return { ...type, element: this.replaceIn(type.element) };
      case 'reference':
        return { ...type, target: this.replaceIn(type.target) };
      case 'dynamic':
        return { ...type, bounds: type.bounds.map((bound) => this.replaceInPath(bound)) };
      default:
        return type;
    }
  }

  private replaceInPath(path: Path): Path {
    const segments = path.segments.map(({ args, ...name }) => {
      if (!args || args.isParenthesised) return { ...name, args };
      const types = args.types.map((type) => this.replaceIn(type));
      const bindings = args.bindings.map((one) => ({ ...one, type: this.replaceIn(one.type) }));
      return { ...name, args: { types, bindings } };
    });
    return { ...path, segments };
  }

  private declare({ bounds, span }: TypeOf<'opaque'>): TypeExpression {
    // One that is within the bounds comes first.
    const replaced = bounds.map((bound) => ({ ...bound, trait: this.replaceInPath(bound.trait) }));
    let text = textOf(span).replace(/\s+/g, ' ');
    while (this.parameters.some(({ name }) => name.text === text)) text += '′';
    const name = { text, span };
    const subject = namedType(name);
    this.parameters.push({ name, valueType: null, fallback: null, isAnonymous: true });
    this.predicates.push(...replaced.map((bound) => ({ ...bound, subject })));
    return subject;
  }
}
