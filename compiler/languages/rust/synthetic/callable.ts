/**
 * The impls of what can be called: `Fn`, `FnMut` and `FnOnce` as far as its *kind* allows, and `Clone`
 * and `Copy` as far as its fields do.
 */
import type { AssociatedType, FunctionDeclaration } from '../../../core/declarations';
import type { Expression } from '../../../core/expressions';
import {
  elementOf,
  functionPointer,
  reference,
  tuple,
  type AppliedType,
  type Type,
} from '../../../core/types';
import { at, cached, lazy, present } from '../../../support';
import type { Claim } from '../infer/claims';
import { Solver } from '../infer/solver';
import type { TraitReference } from '../items/context';
import type { Crate } from '../items/crate';
import type { FunctionItem, TraitItem } from '../items/items';
import { reveal } from './opaque';
import {
  callMethod,
  callSibling,
  labelOfMethod,
  SyntheticFunction,
  SyntheticImpl,
  type CallSignature,
  type Home,
  type Provider,
} from './provider';

/** Each allows less than the one before. */
export const CALL_KINDS = ['Fn', 'FnMut', 'FnOnce'] as const;
export type CallKind = (typeof CALL_KINDS)[number];

export function callKindOf(trait: TraitItem): CallKind | undefined {
  return CALL_KINDS.find((kind) => trait.id === `std::ops::${kind}`);
}

export function allows(kind: CallKind, wanted: CallKind): boolean {
  return CALL_KINDS.indexOf(kind) <= CALL_KINDS.indexOf(wanted);
}

export function callMethodOf(crate: Crate, kind: CallKind): FunctionItem {
  return at([...crate.libraryTrait(`ops::${kind}`).functions.values()], 0);
}

export function outputOf(crate: Crate): AssociatedType {
  return present(crate.libraryTrait('ops::FnOnce').types.get('Output'), 'Output');
}

type Naming = Pick<SyntheticFunction['definition'], 'name' | 'label' | 'origin'>;

interface CallableDefinition {
  readonly type: AppliedType;
  readonly signature: () => CallSignature;
  /** The body of the method of its own kind, from `self` and the arguments. */
  readonly invoke: (self: Expression, args: readonly Expression[]) => Expression;
  /** Only a closure has these. They are known once the body around it is inferred. */
  readonly closure?: {
    kind(): CallKind;
    capturedTypes(): readonly Type[];
    readonly naming: Naming;
  };
}

export class Callable implements Provider {
  private readonly impls = new Map<TraitItem, SyntheticImpl[]>();

  constructor(
    readonly home: Home,
    readonly definition: CallableDefinition,
  ) {}

  get kind(): CallKind {
    return this.definition.closure?.kind() ?? 'Fn';
  }

  implsOf(trait: TraitItem): readonly SyntheticImpl[] {
    return cached(this.impls, trait, () => {
      const kind = callKindOf(trait);
      if (kind) return [this.callImpl(kind)];
      const isStructural = trait.id === 'std::clone::Clone' || trait.id === 'std::marker::Copy';
      return isStructural ? [this.structuralImpl(trait)] : [];
    });
  }

  /** The method of its own kind. */
  readonly call = lazy((): FunctionDeclaration => {
    const { invoke, closure } = this.definition;
    const { span } = this.home;
    return this.method(this.kind, closure?.naming, (self, whole) => {
      const types = whole.type.kind === 'tuple' ? whole.type.args : [];
      return invoke(
        self,
        types.map((type, index) => ({ kind: 'field', base: whole, index, type, span })),
      );
    });
  });

  /** `FnMut` and `FnOnce` both take a `&mut`, so one method serves them both. */
  private readonly callThroughMutable = lazy((): FunctionDeclaration => {
    if (this.kind !== 'Fn') return this.call();
    return this.method('FnMut', undefined, (self, args) => this.callOn(pointee(self), args));
  });

  /** Calls the method of its own kind. */
  callOn(place: Expression, args: Expression): Expression {
    const { span } = this.home;
    const type = reference(place.type, this.kind !== 'Fn');
    return callSibling(
      this.call(),
      [{ kind: 'borrow', place, forever: false, type, span }, args],
      span,
    );
  }

  private callBound(kind: CallKind): TraitReference {
    const { type, signature } = this.definition;
    const args = [type, tuple(signature().parameters)];
    return { class: this.home.crate.libraryTrait(`ops::${kind}`), args, equalities: [] };
  }

  private method(
    kind: CallKind,
    naming: Naming | undefined,
    write: (self: Expression, args: Expression) => Expression,
  ): FunctionDeclaration {
    const { home, definition } = this;
    const bound = this.callBound(kind);
    return new SyntheticFunction(home, {
      label: labelOfMethod(home, bound, callMethodOf(home.crate, kind).syntax.name.text),
      signature: {
        parameters: [reference(definition.type, kind !== 'Fn'), at(bound.args, 1)],
        result: definition.signature().result,
      },
      write: (args) => write(at(args, 0), at(args, 1)),
      ...naming,
    });
  }

  private callImpl(wanted: CallKind): SyntheticImpl {
    const { signature, closure } = this.definition;
    const lateClaims = (): Claim[] | string =>
      allows(this.kind, wanted)
        ? []
        : `expected a closure that implements \`${wanted}\`, but this one only implements \`${this.kind}\``;
    return new SyntheticImpl(this.home, {
      head: () => this.callBound(wanted),
      associatedType: () => signature().result,
      method: () => (wanted === 'Fn' ? this.call() : this.callThroughMutable()),
      lateClaims: closure && lateClaims,
    });
  }

  private structuralImpl(trait: TraitItem): SyntheticImpl {
    const { home } = this;
    const { type, closure } = this.definition;
    const of = (subject: Type): TraitReference => ({
      class: trait,
      args: [subject],
      equalities: [],
    });

    const cloneFields = (clone: FunctionItem, base: Expression): Expression[] => {
      const { span } = home;
      const solver = new Solver(home.crate, home.context(), span);
      return present(closure, 'closure')
        .capturedTypes()
        .map(reveal)
        .map((field, index) => {
          const place: Expression = { kind: 'field', base, index, type: field, span };
          const borrowed: Expression = {
            kind: 'borrow',
            place,
            forever: false,
            type: reference(field, false),
            span,
          };
          return callMethod(clone, [field], solver.prove(of(field), span), [borrowed], span);
        });
    };
    return new SyntheticImpl(home, {
      head: () => of(type),
      lateClaims:
        closure &&
        ((): Claim[] =>
          closure.capturedTypes().map((field) => ({ kind: 'trait', bound: of(field) }))),
      method: (clone) =>
        new SyntheticFunction(home, {
          label: labelOfMethod(home, of(type), 'clone'),
          signature: { parameters: [reference(type, false)], result: type },
          write: (args): Expression => {
            const original = pointee(at(args, 0));
            if (!closure) return original;
            return {
              kind: 'construct',
              variant: 0,
              fields: cloneFields(clone, original),
              type,
              span: home.span,
            };
          },
        }),
    });
  }
}

export function pointee(pointer: Expression): Expression {
  return { kind: 'dereference', pointer, type: elementOf(pointer.type), span: pointer.span };
}

/** For the function pointers of this many parameters. */
export function pointerCallable(library: Crate, count: number): Callable {
  const variable = (name: string): Type & { kind: 'variable' } => ({
    kind: 'variable',
    name,
    maybeUnsized: false,
  });
  const parameters = Array.from({ length: count }, (_, index) => variable(`A${index}`));
  const result = variable('R');
  const { span } = library.libraryTrait('ops::Fn').syntax;
  return new Callable(
    { crate: library, span, typeParameters: [...parameters, result], context: () => [] },
    {
      type: functionPointer(parameters, result),
      signature: () => ({ parameters, result }),
      invoke: (self, args) => ({
        kind: 'callPointer',
        pointer: pointee(self),
        args,
        type: result,
        span,
      }),
    },
  );
}
