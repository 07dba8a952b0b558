/**
 * `dyn Trait`. Its arguments are those of the trait, and then the associated types that it must fix.
 * It implements the trait and each supertrait, with methods that call through its vtable.
 *
 * Its bounds speak of the *hidden* type, the one that a vtable is made for. To speak of the object
 * instead, they go through `atObject`.
 */
import {
  mapConstraint,
  substituteConstraint,
  type FunctionDeclaration,
} from '../../../core/declarations';
import type { Expression, ExpressionForm } from '../../../core/expressions';
import type { DynamicInterface, VtableSlot } from '../../../core/pointer-expressions';
import {
  dynamicType,
  mapArguments,
  NEVER,
  projection,
  reference,
  SIZE,
  substitute,
  substitution,
  type DynamicType,
  type Projection,
  type Type,
  type TypeVariable,
} from '../../../core/types';
import { at, cached, lazy, zip } from '../../../support';
import {
  familyOf,
  impliedBy,
  sameBound,
  valueOfMember,
  type Assumption,
} from '../infer/assumptions';
import type { TraitReference } from '../items/context';
import { needsEvidence, type FunctionItem, type TraitItem } from '../items/items';
import { showType, traitPath } from '../items/naming';
import { receiverOf } from './compatibility';
import {
  labelOfMethod,
  SyntheticFunction,
  SyntheticImpl,
  type Home,
  type Provider,
} from './provider';
import { entriesOf, slotFor } from './vtable';

export class TraitObject implements DynamicInterface, Provider {
  readonly hidden: TypeVariable = { kind: 'variable', name: 'Self', maybeUnsized: false };
  readonly parameters: readonly TypeVariable[];
  /** The associated types that its last arguments stand for. */
  readonly members: readonly Projection[];
  /** That the hidden type implements the trait, with those associated types. */
  readonly bound: TraitReference;
  /** That bound and its supertraits. */
  readonly family: readonly Assumption[];
  readonly type: DynamicType;
  readonly home: Home;
  private readonly impls = new Map<TraitItem, SyntheticImpl[]>();

  private constructor(
    readonly id: string,
    readonly trait: TraitItem,
    readonly autoTraits: readonly TraitItem[],
  ) {
    const own = trait.parameters.slice(1);
    const bare = { class: trait, args: [this.hidden, ...own], equalities: [] };
    this.members = associatedTypesOf(familyOf([bare])).filter(
      ({ member, args }) => !valueOfMember([bare], member, args),
    );
    const values = this.members.map(({ member }): TypeVariable => ({
      kind: 'variable',
      name: member.name,
      maybeUnsized: true,
    }));
    const equalities = zip(this.members, values).map(([projection, type]) => ({
      projection,
      type,
    }));
    this.bound = { ...bare, equalities };
    this.family = familyOf([this.bound]);
    const typeParameters = [...own, ...values];
    this.parameters = [this.hidden, ...typeParameters];
    this.type = dynamicType(this, typeParameters);
    const context = lazy(() => this.requirements());
    this.home = { crate: trait.scope.crate, span: trait.syntax.span, typeParameters, context };
  }

  static of(trait: TraitItem, written: readonly TraitItem[]): TraitObject {
    const autoTraits = [...new Set(written)].sort(
      (a, b) => a.syntax.span.start - b.syntax.span.start,
    );
    const id = [trait, ...autoTraits].map((one) => one.id).join(' + ');
    const object = trait.scope.crate.provide(
      `dyn ${id}`,
      () => new TraitObject(id, trait, autoTraits),
    );
    return objectAmong(object);
  }

  constraints(): readonly TraitReference[] {
    return [this.bound];
  }

  /** `members`, and those that a supertrait's bound fixes. */
  associatedTypes(): Projection[] {
    return associatedTypesOf(this.family);
  }

  readonly entries = lazy(() => entriesOf(this));
  readonly slots = lazy((): VtableSlot[] => this.entries().map((entry) => slotFor(this, entry)));

  print(args: readonly string[]): string {
    const own = this.trait.generics.all.slice(1);
    const last = own.findLastIndex((parameter, index) => {
      const fallback = parameter.fallback();
      return !fallback || showType(fallback) !== args[index];
    });
    const named = this.home.typeParameters.map((parameter, index) => ({
      ...parameter,
      name: at(args, index),
    }));
    const bindings = substitution(this.home.typeParameters, named);
    const fixed = this.associatedTypes().map(
      (one) => `${one.member.name} = ${showType(substitute(this.atObject(one), bindings))}`,
    );
    const listed = [...args.slice(0, last + 1), ...fixed].join(', ');
    const principal = traitPath(this.trait) + (listed && `<${listed}>`);
    return `dyn ${[principal, ...this.autoTraits.map(({ name }) => name)].join(' + ')}`;
  }

  /** The object of one bound of the family, with these auto traits. It has this one's parameters. */
  upcast({ class: trait, args }: TraitReference, autoTraits: readonly TraitItem[]): DynamicType {
    const target = TraitObject.of(trait, autoTraits);
    const bindings = substitution(target.bound.args.filter(isVariable), args);
    const values = target.members.map((member) => substitute(member, bindings));
    return dynamicType(target, [...args.slice(1), ...values].map(this.atObject));
  }

  readonly atObject = (type: Type): Type => {
    if (type.kind === 'variable') return type === this.hidden ? this.type : type;
    const value = type.kind === 'projection' && valueOfMember([this.bound], type.member, type.args);
    return value ? this.atObject(value) : mapArguments(type, this.atObject);
  };

  implsOf(trait: TraitItem): readonly SyntheticImpl[] {
    return cached(this.impls, trait, () =>
      trait.id === 'std::mem::Extent'
        ? [this.extentImpl(trait)]
        : this.family
            .filter(({ bound }) => bound.class === trait)
            .map(({ bound }) => this.implOf(bound)),
    );
  }

  /** The bounds that the traits put on anything but `Self`, such as `type Item: Display`. */
  private requirements(): TraitReference[] {
    return this.family
      .flatMap(impliedBy)
      .map(({ bound }) => bound)
      .filter((bound) => bound.args[0] !== this.hidden && needsEvidence(bound))
      .map((bound) => mapConstraint(bound, this.atObject));
  }

  private implOf(bound: TraitReference): SyntheticImpl {
    const head = { ...bound, args: bound.args.map(this.atObject), equalities: [] };
    return new SyntheticImpl(this.home, {
      head: () => head,
      claims: this.home.context(),
      associatedType: (member) => this.atObject(projection(member, bound.args)),
      method: (declared) => this.methodOf(bound, head, declared),
    });
  }

  /** What `size_of_val` and `align_of_val` go through. Each method reads the slot of its own name. */
  private extentImpl(trait: TraitItem): SyntheticImpl {
    const { home, type } = this;
    const head = { class: trait, args: [type], equalities: [] };
    const method = ({ syntax: { name } }: FunctionItem): FunctionDeclaration => {
      const slot = this.entries().findIndex((entry) => entry.kind === name.text);
      return new SyntheticFunction(home, {
        label: labelOfMethod(home, head, name.text),
        signature: { parameters: [reference(type, false)], result: SIZE },
        write: (args) => ({ ...virtualCall(slot, args), type: SIZE, span: home.span }),
      });
    };
    return new SyntheticImpl(home, { head: () => head, claims: home.context(), method });
  }

  /** No call can reach a method that needs a sized `Self`, but a dictionary has a place for it. */
  private methodOf(
    bound: TraitReference,
    head: TraitReference,
    declared: FunctionItem,
  ): FunctionDeclaration | null {
    const slot = this.entries().findIndex(
      (entry) =>
        entry.kind === 'method' && entry.method === declared && sameBound(entry.of.bound, bound),
    );
    const isCallable = slot >= 0 && receiverOf(declared) !== 'value';
    if (!isCallable && declared.syntax.body) return null;

    const bindings = substitution(bound.class.parameters, bound.args);
    const translate = (type: Type): Type => this.atObject(substitute(type, bindings));
    const { parameters, result } = declared.signature();
    const signature = { parameters: parameters.map(translate), result: translate(result) };
    const ownBounds = declared.assumptions().filter(needsEvidence).slice(1);
    const home: Home = {
      ...this.home,
      typeParameters: [...this.home.typeParameters, ...declared.generics.own],
      context: () => [
        ...this.home.context(),
        ...ownBounds.map((own) =>
          mapConstraint(substituteConstraint(own, bindings), this.atObject),
        ),
      ],
    };
    const { span } = home;
    const stop: Expression = { kind: 'primitive', operator: 'abort', args: [], type: NEVER, span };
    return new SyntheticFunction(home, {
      label: labelOfMethod(home, head, declared.syntax.name.text),
      signature,
      slot: isCallable ? slot : undefined,
      write: (args) =>
        isCallable
          ? { ...virtualCall(slot, args), type: signature.result, span }
          : { kind: 'absurd', value: stop, type: signature.result, span },
    });
  }
}

function associatedTypesOf(family: readonly Assumption[]): Projection[] {
  return family.flatMap(({ bound }) =>
    [...bound.class.types.values()].map((one) => projection(one, bound.args)),
  );
}

function isVariable(type: Type): type is TypeVariable {
  return type.kind === 'variable';
}

function objectAmong(candidate: Provider | DynamicInterface): TraitObject {
  if (candidate instanceof TraitObject) return candidate;
  throw new Error('internal error: not a trait object');
}

export function objectOf(type: DynamicType): TraitObject {
  return objectAmong(type.interface);
}

/** Takes the parameters of its object to its arguments. */
export function bindingsOf(type: DynamicType): Map<TypeVariable, Type> {
  return new Map(zip(objectOf(type).home.typeParameters, type.args));
}

/** A reference is its own pointer. A `Box` or an `Rc` is used up, and gives the one that it holds. */
export function pointerIn(value: Expression): Expression {
  const { type, span } = value;
  if (type.kind !== 'data') return value;
  const base: Expression = { kind: 'sequence', effects: [], result: value, type, span };
  return { kind: 'field', base, index: 0, type: reference(at(type.args, 0), true), span };
}

export function virtualCall(slot: number, args: readonly Expression[]): ExpressionForm {
  return { kind: 'callSlot', object: pointerIn(at(args, 0)), slot, args: args.slice(1) };
}
