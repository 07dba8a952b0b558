/**
 * What a generic function must know of each type argument, beyond its shape, to lay its values out.
 *
 * `fn last<I: Iterator>(items: I) -> Option<I::Item>` handles values of `I::Item`, so two iterators
 * can share its body only if their items have one shape too. That is a *demand* on `I`. Where an
 * associated type depends on more than one parameter, or hides in the field of a generic type, the
 * parameters are *pinned* instead: they are never shared.
 */
import type { AssociatedType, DataDeclaration, FunctionDeclaration } from '../../core/declarations';
import type { Expression, Pattern } from '../../core/expressions';
import { someSubterm, type Type } from '../../core/types';
import { descendantsOf, subpatternsOf } from '../../core/walk';
import { sideTable } from '../../side-table';
import { cached, present, reachable } from '../../support';

export interface Demand {
  isPinned: boolean;
  readonly members: Map<AssociatedType, Demand>;
}

export function noDemand(): Demand {
  return { isPinned: false, members: new Map() };
}

const demandsByFunction = sideTable<FunctionDeclaration, readonly Demand[]>();
const projecting = sideTable<DataDeclaration, boolean>();

/** One for each type parameter. */
export function demandsOf(declaration: FunctionDeclaration): readonly Demand[] {
  return cached(demandsByFunction, declaration, () => {
    const { typeParameters } = declaration.signature();
    const demands = new Map<Type, Demand>(typeParameters.map((one) => [one, noDemand()]));

    /** Gives the demand that stands for the type, if it is a parameter or a member of one. */
    function visit(type: Type): Demand | null {
      if (type.kind === 'variable') return demands.get(type) ?? null;
      const [subject, ...others] = type.args.map(visit);
      if (type.kind === 'projection' && subject && others.length === 0) {
        return cached(subject.members, type.member, noDemand);
      }
      if (type.kind === 'projection' || hidesProjection(type)) pin(type);
      return null;
    }

    function pin(type: Type): void {
      const demand = demands.get(type);
      if (demand) demand.isPinned = true;
      else if (type.kind !== 'variable') type.args.forEach(pin);
    }

    for (const type of typesIn(declaration)) visit(type);
    return typeParameters.map((one) => present(demands.get(one), 'demand'));
  });
}

/** Whether its layout may depend on an associated type of one of its arguments. */
export function hidesProjection(type: Type): boolean {
  if (type.kind !== 'data' || type.args.length === 0) return false;
  return cached(projecting, type.data, () =>
    [...reachable([type.data], dataIn)].some((data) =>
      fieldsOf(data).some((field) => someSubterm(field, ({ kind }) => kind === 'projection')),
    ),
  );
}

function fieldsOf(data: DataDeclaration): Type[] {
  return data.variants().flatMap(({ fields }) => fields.map((field) => field.type));
}

function dataIn(data: DataDeclaration): DataDeclaration[] {
  const parts = reachable(fieldsOf(data), (type) => (type.kind === 'variable' ? [] : type.args));
  return [...parts].flatMap((type) => (type.kind === 'data' ? type.data : []));
}

function typesIn(declaration: FunctionDeclaration): Set<Type> {
  const body = declaration.body();
  if (!body) return new Set();
  const parameters = body.parameters.map(({ type }) => type);
  return new Set([...parameters, ...descendantsOf(body.value).flatMap(typesAt)]);
}

function typesAt(node: Expression): Type[] {
  const types = [node.type];
  if ('typeArgs' in node) types.push(...(node.typeArgs ?? []));
  if (node.kind === 'measure' || node.kind === 'valueOf') types.push(node.argument);
  if (node.kind === 'let') types.push(node.local.type);
  if (node.kind === 'match') types.push(...node.arms.flatMap((arm) => typesOf(arm.pattern)));
  return types;
}

function typesOf(pattern: Pattern): Type[] {
  return [pattern.type, ...subpatternsOf(pattern).flatMap(typesOf)];
}
