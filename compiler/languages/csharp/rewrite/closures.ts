/**
 * Turns lambdas and local functions into methods. See `captures.ts` for the terms.
 *
 * Each environment becomes an object, made where its scope begins, with a field for each variable.
 * Each closure becomes a static method that takes what it needs ahead of its own parameters. A
 * delegate is an object that holds those needs, and whose `Invoke` passes them on.
 */
import type { Body, Expression, Local } from '../../../core/expressions';
import type { Method, ObjectField } from '../../../core/objects';
import { ownType } from '../../../core/subtyping';
import { UNIT, type ObjectType, type Type, type TypeVariable } from '../../../core/types';
import { descendantsOf, mapChildren } from '../../../core/walk';
import { unsupported } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { sideTable } from '../../../side-table';
import { at, cached, present, zip } from '../../../support';
import {
  after,
  block,
  declare,
  invoke,
  member,
  nothing,
  read,
  sequence,
  sharing,
  upcast,
} from '../check/build';
import { signatureOfDelegate } from '../check/lambdas';
import { isClosure, type Closure, type Heading } from '../check/markers';
import { store } from '../check/places';
import { passedType, type MethodSymbol } from '../symbols/members';
import { metadataNameOf } from '../symbols/naming';
import { methodsIn } from '../symbols/overriding';
import type { TypeSymbol } from '../symbols/type';
import { Captures, type Routine, type Scope } from './captures';
import { ClosureNames } from './closure-names';
import { iteratorOf } from './iterators';
import { MadeClass, madeMethod } from './made';

interface Environment {
  readonly owner: MadeClass;
  readonly local: Local;
  readonly fields: ReadonlyMap<Local, ObjectField>;
  readonly start: Method;
}

/** The class `<>c`, and the methods that Roslyn's code runs to make its one object. */
interface Singleton {
  readonly owner: MadeClass;
  readonly start: Method;
}

const singletons = sideTable<TypeSymbol, Map<string, Singleton>>();

export function liftClosures(
  method: MethodSymbol,
  self: Local | null,
  heading: Heading,
  value: Expression,
): Body {
  const parameters = self ? [self, ...heading.parameters] : heading.parameters;
  const hasClosures = descendantsOf(value).some(isClosure);
  const body = hasClosures
    ? new Lifter(method, new Captures(parameters, value)).finish(parameters, value)
    : value;
  if (!heading.yields) return { parameters, value: body };
  const name = `<${metadataNameOf(method).replaceAll('.', '-')}>d__${method.owner.members().indexOf(method)}`;
  return { parameters, value: iteratorOf(method, name, { ...heading, parameters }, body) };
}

class Lifter {
  private readonly names: ClosureNames;
  private readonly environments = new Map<Scope, Environment>();
  private readonly lifted = new Map<Routine, Method>();

  constructor(
    private readonly method: MethodSymbol,
    private readonly captures: Captures,
  ) {
    this.names = new ClosureNames(method, captures);
  }

  finish(parameters: readonly Local[], value: Expression): Expression {
    const body = this.entering(this.captures.root.scope, parameters, value);
    for (const routine of this.captures.routines.values()) this.methodFor(routine).body();
    return body;
  }

  private variablesIn({ closure }: Routine): readonly TypeVariable[] {
    return closure?.heading.variables ?? this.method.typeParameters;
  }

  private environmentOf(scope: Scope): Environment {
    return cached(this.environments, scope, () => {
      const { owner: outer, span } = this.method;
      const owner = new MadeClass(
        outer,
        this.names.environment(scope),
        this.variablesIn(scope.home),
        span,
      );
      const fields = new Map(
        [...scope.captured].map((one) => [one, owner.addField(one.name, one.type)]),
      );
      const isReal = this.names.escaping.has(scope);
      const start = owner.addMethod({ name: '.ctor', form: 'direct', result: UNIT, isReal }, () =>
        nothing(span),
      );
      return {
        owner,
        fields,
        start,
        local: { name: 'environment', type: ownType(owner), mutable: false },
      };
    });
  }

  private singleton(): Singleton {
    const { owner: outer, typeParameters, span } = this.method;
    const name = this.names.singleton();
    return cached(
      cached(singletons, outer, () => new Map<string, Singleton>()),
      name,
      () => {
        const owner = new MadeClass(outer, name, typeParameters, span);
        const heading = { form: 'static', result: UNIT, isReal: true } as const;
        const make = owner.addMethod({ ...heading, name: '.ctor' }, () => nothing(span));
        const start = owner.addMethod({ ...heading, name: '.cctor' }, () =>
          invoke(make, ownType(owner), [], [], span),
        );
        return { owner, start };
      },
    );
  }

  private needsOf(routine: Routine): Local[] {
    return [...routine.needs].map((need) =>
      'home' in need ? this.environmentOf(need).local : need,
    );
  }

  private methodFor(routine: Routine): Method {
    return cached(this.lifted, routine, () => {
      const { heading, body, of, span } = present(routine.closure, 'closure');
      const host = this.names.hostOf(routine);
      const made =
        host === 'type'
          ? null
          : host === 'singleton'
            ? this.singleton().owner
            : this.environmentOf(host).owner;
      const owner = made ?? this.method.owner;
      const name = this.names.nameOf(routine);
      const parameters = [...this.needsOf(routine), ...heading.parameters];
      const typeParameters = heading.variables.filter((one) => !owner.parameters.includes(one));
      const plan = {
        name,
        form: 'static',
        typeParameters,
        parameters,
        result: heading.result,
        isReal: of !== 'method group',
        span,
      } as const;
      const code = (): Expression => {
        const value = this.entering(routine.scope, heading.parameters, body);
        return heading.yields
          ? iteratorOf(
              this.method,
              `${made ? `${made.name}+` : ''}<${name}>d`,
              { ...heading, parameters },
              value,
            )
          : value;
      };
      if (made) return made.addMethod(plan, code);
      const method = madeMethod(owner, plan, code);
      this.method.owner.lifted.push(method);
      return method;
    });
  }

  /** `typeArgs` are for all the variables that are in scope in the closure. */
  private call(
    routine: Routine,
    typeArgs: readonly Type[],
    args: readonly Expression[],
    span: Span,
  ): Expression {
    const method = this.methodFor(routine);
    const site = ownType(method.owner);
    const own = typeArgs.slice(site.args.length - this.method.owner.parameters.length);
    return invoke(method, site, own, args, span);
  }

  /** A scope's code, after its environment is made and has taken the captured parameters. */
  private entering(scope: Scope, parameters: readonly Local[], body: Expression): Expression {
    const { span } = body;
    const rewritten =
      body.kind === 'sequence'
        ? mapChildren(body, (child) => this.rewrite(child))
        : this.rewrite(body);
    if (scope.captured.size === 0) return rewritten;
    const { local, owner, start } = this.environmentOf(scope);
    const copies = parameters.flatMap((one) => {
      const place = this.placeOf(one, span);
      return place ? store(place, read(one, span)) : [];
    });
    const opening = [
      declare(local, { kind: 'new', type: local.type, span }, span),
      invoke(start, ownType(owner), [], [read(local, span)], span),
    ];
    return sequence([...opening, ...copies], rewritten);
  }

  private placeOf(local: Local, span: Span): Expression | null {
    const scope = this.captures.scopeOfLocal.get(local);
    if (!scope?.captured.has(local)) return null;
    const { owner, fields, local: environment } = this.environmentOf(scope);
    return member(
      read(environment, span),
      present(fields.get(local), 'field'),
      ownType(owner),
      span,
    );
  }

  private rewrite(node: Expression): Expression {
    const { span } = node;
    const scope = this.captures.scopeOfBlock.get(node);
    if (scope) return this.entering(scope, [], node);
    if (isClosure(node)) return node.type === UNIT ? nothing(span) : this.delegate(node);
    if (node.kind === 'local') return this.placeOf(node.local, span) ?? node;
    const result = mapChildren(node, (child) => this.rewrite(child));
    if (result.kind === 'let') {
      const place = this.placeOf(result.local, span);
      return place ? block(result.value ? [store(place, result.value)] : [], span) : result;
    }
    if (result.kind === 'assign' && result.target.kind === 'member') {
      return block([store(result.target, result.value)], span);
    }
    const callee = result.kind === 'invoke' && this.captures.routines.get(result.method);
    if (!callee) return result;
    const needs = this.needsOf(callee).map((local) => read(local, span));
    return this.call(callee, result.typeArgs, [...needs, ...result.args], span);
  }

  private delegate(closure: Closure): Expression {
    const { heading, span } = closure;
    const routine = present(this.captures.routines.get(closure), 'routine');
    const type = closure.type as ObjectType;
    const owner = new MadeClass(
      this.method.owner,
      `<>delegate${this.names.serialOf(routine)}`,
      heading.variables,
      span,
      [type],
    );
    const needs = this.needsOf(routine);
    if (needs.some((need) => need.type.kind === 'reference')) {
      unsupported(span, "a delegate for a method of a struct's `this`");
    }
    const fields = needs.map((need) => owner.addField(need.name, need.type));
    const fieldsOf = (object: Expression): Expression[] =>
      fields.map((field) => member(object, field, ownType(owner), span));

    const { parameters, result } = present(signatureOfDelegate(type), 'delegate');
    const passed = parameters.map((one) => ({ name: one.name.text, type: passedType(one) }));
    const run = owner.addMethod(
      { name: 'Invoke', form: 'virtual', parameters: passed, result, span },
      (self, ...args) => this.call(routine, heading.variables, [...fieldsOf(self), ...args], span),
    );
    owner.implementations.set(at(methodsIn(type, 'Invoke'), 0).method, run);

    const singleton = this.names.hostOf(routine) === 'singleton' ? this.singleton() : null;
    const made = sharing('delegate', { kind: 'new', type: ownType(owner), span }, (object) => {
      const stores = zip(fieldsOf(object), needs).map(([place, need]) =>
        store(place, read(need, span)),
      );
      return sequence(stores, upcast(object, type));
    });
    return after(
      singleton ? [invoke(singleton.start, ownType(singleton.owner), [], [], span)] : [],
      made,
    );
  }
}
