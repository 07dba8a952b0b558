/**
 * Where Roslyn puts a closure's code, and what it calls that, since the JIT's log shows both.
 *
 * A closure that needs environments is a method of the innermost one's class. One that needs only
 * `this`, and any other local function, is a method of the enclosing type. Any other lambda is a
 * method of the class `<>c`. An environment that only local functions use is a struct there, so it
 * holds no methods and has no constructor to compile.
 */
import { reachable } from '../../../support';
import type { MethodSymbol } from '../symbols/members';
import { metadataNameOf } from '../symbols/naming';
import type { Captures, Routine, Scope } from './captures';

export type Host = Scope | 'type' | 'singleton';

export class ClosureNames {
  readonly methodOrdinal: number;
  /** The environments that outlive their call, because a delegate or an iterator holds them. */
  readonly escaping: ReadonlySet<Scope>;
  private readonly environments: readonly Scope[];
  private readonly closures: readonly Routine[];

  constructor(
    private readonly method: MethodSymbol,
    private readonly captures: Captures,
  ) {
    const scopes = captures.scopes();
    const all = scopes.flatMap((scope) => scope.closures);
    const used = (routine: Routine): Routine[] =>
      [...routine.uses].flatMap((one) => captures.routineFor(one) ?? []);
    const lasting = all.filter(
      ({ closure }) => typeof closure?.of === 'string' || closure?.heading.yields,
    );
    this.methodOrdinal = method.owner.members().indexOf(method);
    this.environments = scopes.filter(({ captured }) => captured.size > 0);
    this.closures = all.filter(({ closure }) => closure?.of !== 'method group');
    const held = [...reachable(lasting, used)].filter((one) => this.closures.includes(one));
    this.escaping = new Set(held.flatMap((routine) => this.scopesNeededBy(routine)));
  }

  /** Roslyn keeps `this` in the method's own environment, if it has one. */
  private scopesNeededBy({ needs }: Routine): Scope[] {
    return [...needs].map((need) => ('home' in need ? need : this.captures.root.scope));
  }

  environment(scope: Scope): string {
    return `<>c__DisplayClass${this.methodOrdinal}_${this.environments.indexOf(scope)}`;
  }

  singleton(): string {
    return this.method.typeParameters.length > 0 ? `<>c__${this.methodOrdinal}` : '<>c';
  }

  hostOf(routine: Routine): Host {
    const { needs, closure } = routine;
    if (closure?.of === 'method group') return 'type';
    const needsThis = [...needs].some((need) => !('home' in need));
    const needed = this.scopesNeededBy(routine);
    const innermost = this.environments.findLast(
      (scope) => needed.includes(scope) && this.escaping.has(scope),
    );
    if (innermost) return innermost;
    return closure?.of === 'lambda' && !needsThis ? 'singleton' : 'type';
  }

  nameOf(routine: Routine): string {
    const of = routine.closure?.of;
    const stem = `<${metadataNameOf(this.method)}>`;
    if (of === 'method group') return `${stem}group${this.serialOf(routine)}`;
    const ordinal = this.closures.indexOf(routine);
    const suffix =
      typeof this.hostOf(routine) === 'string' ? `${this.methodOrdinal}_${ordinal}` : ordinal;
    return typeof of === 'object' ? `${stem}g__${of.name}|${suffix}` : `${stem}b__${suffix}`;
  }

  /** Unique in the type. */
  serialOf(routine: Routine): string {
    return `${this.methodOrdinal}_${[...new Set(this.captures.routines.values())].indexOf(routine)}`;
  }
}
