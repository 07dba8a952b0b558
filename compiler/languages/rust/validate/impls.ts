/** An impl must define what its trait declares, and must be the only one that applies. */
import type { DataDeclaration } from '../../../core/declarations';
import { fieldTypes, someSubterm, substitute, substitution, type Type } from '../../../core/types';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { at, plural, zip } from '../../../support';
import { claimsOf, type Claim } from '../infer/claims';
import { Solver } from '../infer/solver';
import { mayUnify, resolve, Unknown } from '../infer/unification';
import { quoted } from '../infer/unsatisfied';
import { requireWellFormed } from '../infer/well-formed';
import type { TraitReference } from '../items/context';
import { isAutoTrait, type FunctionItem, type ImplItem, type TraitItem } from '../items/items';
import { isOmittedFrom } from '../items/standard-names';
import { findAttribute } from '../syntax/attributes';
import { callKindOf } from '../synthetic/callable';
import { objectOf } from '../synthetic/trait-object';

export function validateImpl(impl: ImplItem): void {
  const { crate } = impl.scope;
  const { span } = impl.syntax.selfType;
  const implemented = impl.trait();
  const header = impl.header();
  if (header.some((type) => someSubterm(type, (part) => part.kind === 'projection'))) {
    unsupported(span, "an associated type in an impl's header");
  }
  validateParameters(impl, header);

  const solver = new Solver(crate, impl.generics.assumptions(), span);
  for (const type of header) requireWellFormed(solver, type, span);
  if (implemented) validateTraitImpl(impl, implemented, solver);
  else validateInherentImpl(impl);
  solver.settle();
}

function isLocal(type: Type): boolean {
  if (type.kind === 'reference') return isLocal(type.args[0]);
  if (type.kind === 'dynamic') return !isStandard(objectOf(type).trait);
  if (type.kind !== 'data') return false;
  return type.head === 'std::boxed::Box' ? isLocal(at(type.args, 0)) : !type.data.inPrelude;
}

function isUncovered(type: Type): boolean {
  return type.kind === 'reference' ? isUncovered(type.args[0]) : type.kind === 'variable';
}

function isStandard(trait: TraitItem): boolean {
  return trait.scope.crate.isLibrary;
}

/** The header, and the associated types that bounds fix from it, must determine each parameter. */
function validateParameters(impl: ImplItem, header: readonly Type[]): void {
  const determining = [...header];
  const isDetermined = (variable: Type): boolean =>
    determining.some((type) => someSubterm(type, (part) => part === variable));
  const isOpen = (type: Type): boolean =>
    someSubterm(type, (part) => part.kind === 'variable' && !isDetermined(part));
  const waiting = new Set(impl.generics.bounds().flatMap(({ equalities }) => equalities));
  for (let size = -1; size !== waiting.size;) {
    size = waiting.size;
    for (const equality of waiting) {
      if (!isOpen(equality.projection) && waiting.delete(equality)) determining.push(equality.type);
    }
  }
  for (const [parameter, { name }] of zip(impl.generics.own, impl.syntax.generics.parameters)) {
    if (!isDetermined(parameter)) {
      invalid(name.span, `\`${name.text}\` is not determined by the impl's trait or type`);
    }
  }
}

function validateInherentImpl(impl: ImplItem): void {
  const type = impl.selfType();
  const isOurs =
    type.kind === 'data' ? !type.data.inPrelude : type.kind === 'dynamic' && isLocal(type);
  if (!isOurs || type.kind === 'variable') {
    invalid(
      impl.syntax.selfType.span,
      `${quoted(type)} is not defined here, so its impl needs a trait`,
    );
  }
  const alias = impl.syntax.members.find((member) => member.kind === 'alias');
  if (alias) invalid(alias.span, 'an associated type needs a trait');
  const rivals = impl.scope.crate.inherentImpls(type.head);
  for (const other of rivals.slice(0, rivals.indexOf(impl))) {
    const shared = [...impl.functions().values()].find(({ syntax }) =>
      other.functions().has(syntax.name.text),
    );
    if (shared && mayOverlap(impl, other)) {
      invalid(
        shared.syntax.name.span,
        `\`${shared.syntax.name.text}\` is defined more than once for this type`,
      );
    }
  }
}

function validateTraitImpl(
  impl: ImplItem,
  { class: trait, args, equalities }: TraitReference,
  solver: Solver,
): void {
  const { crate } = impl.scope;
  const { span } = impl.syntax.trait ?? impl.syntax;
  if (equalities.length > 0) invalid(span, 'an associated type is defined in the body of an impl');
  if (isStandard(trait)) {
    if (trait.name === 'Sized' || isAutoTrait(trait) || callKindOf(trait)) {
      invalid(span, `\`${trait.name}\` cannot be implemented`);
    }
    const firstLocal = args.findIndex(isLocal);
    if (firstLocal < 0 || args.slice(0, firstLocal).some(isUncovered)) {
      invalid(
        span,
        `\`${trait.name}\` is a standard trait, so it can be implemented only for a type defined here`,
      );
    }
  }

  const selfType = at(args, 0);
  if (selfType.kind === 'dynamic' && objectOf(selfType).implsOf(trait).length > 0) {
    invalid(span, `${quoted(selfType)} implements \`${trait.name}\` already`);
  }
  const rivals =
    selfType.kind === 'variable'
      ? crate.impls.filter((other) => other.trait()?.class === trait)
      : crate.traitImpls(trait, [selfType.head]);
  const rival = rivals.find(
    (other) => other !== impl && mayUnify(args, other.header()) && mayOverlap(impl, other),
  );
  if (rival) {
    const place = rival.origin === 'prelude' ? null : (rival.syntax.trait?.span ?? null);
    const notes = [
      { message: `the other impl is ${place ? 'here' : 'in the standard library'}`, span: place },
    ];
    invalid(
      span,
      `conflicting implementations of \`${trait.name}\` for ${quoted(selfType)}`,
      notes,
    );
  }

  if (impl.origin === 'program') validateMembers(impl, trait);
  solver.requireAll(claimsOf(trait.generics, substitution(trait.parameters, args)), span);
  for (const type of impl.types().values()) requireWellFormed(solver, type, span);
  if (selfType.kind === 'data' && reliesOnFields(impl, trait, selfType.data)) {
    const fields = selfType.data.variants().flatMap((_, variant) => fieldTypes(selfType, variant));
    for (const field of fields) {
      solver.require({ kind: 'trait', bound: { class: trait, args: [field], equalities } }, span);
    }
  }
}

/** This is all that can be wrong with a derived impl, so its bodies wait until they are needed. */
function reliesOnFields(impl: ImplItem, trait: TraitItem, data: DataDeclaration): boolean {
  if (impl.origin === 'derived') return trait.name !== 'Default' || data.form === 'record';
  return isStandard(trait) && trait.name === 'Copy';
}

/** A later standard library may add impls for its own types, so their absence proves nothing. */
function mayOverlap(first: ImplItem, second: ImplItem): boolean {
  const { span } = first.syntax;
  const solver = new Solver(first.scope.crate, [], span);
  const [left, right] = [first, second].map((impl) => {
    const bindings = solver.instantiate(impl.generics, span);
    const header = impl.header().map((type) => substitute(type, bindings));
    return { header, claims: claimsOf(impl.generics, bindings) };
  });
  if (!left || !right || !solver.unifyAll(left.header, right.header)) return false;
  const isKnowable = (claim: Claim): boolean => {
    if (claim.kind !== 'trait' || claim.bound.class.name === 'Sized') return true;
    const args = claim.bound.args.map(resolve);
    const isOpen = (type: Type): boolean =>
      isUncovered(type) && someSubterm(type, (part) => part instanceof Unknown);
    const isSettled = !isStandard(claim.bound.class) || callKindOf(claim.bound.class) !== undefined;
    return !args.some(isOpen) && (isSettled || args.some(isLocal));
  };
  return solver.mayHold([...left.claims, ...right.claims].filter(isKnowable), span);
}

function validateMembers(impl: ImplItem, trait: TraitItem): void {
  for (const { kind, name, visibility, span } of impl.syntax.members) {
    if (visibility !== 'private') {
      invalid(span, "a trait's items are as visible as the trait: remove `pub`");
    }
    const declared = kind === 'alias' ? trait.types.get(name.text) : trait.functions.get(name.text);
    // Which provided methods the real library calls, and when, is its own affair.
    const method = kind === 'function' ? trait.functions.get(name.text)?.syntax : undefined;
    const isProvided = method?.body && !findAttribute(method, 'overridable');
    if (isStandard(trait) && (isProvided || (!declared && isOmittedFrom(trait, name.text)))) {
      unsupported(name.span, `defining \`${trait.name}::${name.text}\``);
    }
    if (!declared) invalid(name.span, `\`${name.text}\` is not a member of \`${trait.name}\``);
  }

  const required = [...trait.functions]
    .filter(([, item]) => !item.syntax.body)
    .map(([name]) => name);
  const missing = [
    ...[...trait.types.keys()].filter(
      (name) =>
        !impl.types().has(name) && !trait.returned.some((alias) => alias.name.text === name),
    ),
    ...required.filter((name) => !impl.functions().has(name)),
  ];
  if (missing.length > 0) {
    invalid(
      impl.syntax.trait?.span ?? impl.syntax.span,
      `this impl lacks \`${missing.join('`, `')}\``,
    );
  }
  for (const item of impl.functions().values()) {
    const declared = item.declaration();
    if (declared) validateMethod(item, declared);
  }
}

function validateMethod(item: FunctionItem, declared: FunctionItem): void {
  const { name, parameters, result, hasSelf, form } = item.syntax;
  const differs = (how: string): never =>
    invalid(name.span, `in the trait, \`${name.text}\` ${how}`);
  if (form !== declared.syntax.form) differs(`is a \`${declared.syntax.form}\``);
  if (hasSelf !== declared.syntax.hasSelf) differs(hasSelf ? 'takes no `self`' : 'takes `self`');
  const expected = declared.declaredSignature();
  if (parameters.length !== expected.parameters.length) {
    differs(`has ${plural(expected.parameters.length, 'parameter')}`);
  }
  const { own } = declared.generics;
  const sameKinds = (): boolean =>
    zip(own, item.generics.own).every(([a, b]) => !a.valueType() === !b.valueType());
  if (item.generics.own.length !== own.length || !sameKinds()) {
    differs(`has ${plural(own.length, 'generic parameter')}`);
  }

  if (zip(own, item.generics.own).some(([a, b]) => a.isAnonymous !== b.isAnonymous)) {
    differs('has `impl Trait` and named type parameters in other places');
  }

  const solver = new Solver(item.scope.crate, item.assumptions(), name.span);
  const bindings = item.declarationBindings();
  const actual = item.declaredSignature();
  const spans = [...parameters.map(({ type }) => type.span), result?.span ?? name.span];
  zip([...actual.parameters, actual.result], [...expected.parameters, expected.result]).forEach(
    ([mine, theirs], index) => {
      const span = at(spans, index);
      const [found, wanted] = [
        solver.normalise(mine, span),
        solver.normalise(substitute(theirs, bindings), span),
      ];
      if (!solver.unify(found, wanted)) {
        invalid(span, `the trait has ${quoted(wanted)} here, not ${quoted(found)}`);
      }
    },
  );
  for (const bound of item.generics.bounds()) solver.require({ kind: 'trait', bound }, name.span);
  solver.settle();
}
