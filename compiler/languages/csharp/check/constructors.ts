/** What a constructor does before its body: the initialisers of the fields, and then its base's part. */
import type { Expression } from '../../../core/expressions';
import { sameType } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { sideTable } from '../../../side-table';
import { cached, present } from '../../../support';
import type { FieldSymbol, MethodSymbol } from '../symbols/members';
import { checkInitialiser } from './arrays';
import { block, dereference, read, zeroOf } from './build';
import { checkArguments } from './calls';
import { Block, selfOf, type Context } from './context';
import { constructorCall, hasDefaultConstructor } from './creation';
import { fieldAccess } from './names';
import type { Value } from './operand';
import { store } from './places';

const delegations = sideTable<MethodSymbol, MethodSymbol[]>();

/** The constructor of the same type that this one calls first, if any. */
export function delegateOf(constructor: MethodSymbol): MethodSymbol | null {
  constructor.body();
  return delegations.get(constructor)?.[0] ?? null;
}

/** A record's copy starts with the fields of its original, so it runs no initialiser. */
export function isCopyConstructor({ owner, syntax, parameters }: MethodSymbol): boolean {
  const [only, other] = parameters();
  const isCopying = only !== undefined && !other && sameType(only.type, owner.apply());
  return isCopying && owner.syntax.isRecord && !owner.isValueType && !syntax.isPrimary;
}

export function constructorPrologue(cx: Context, method: MethodSymbol): Expression[] {
  const { owner, isStatic, syntax } = method;
  const { delegation } = syntax;
  const fields = owner
    .declaredFields()
    .filter((one) => one.isStatic === isStatic && !one.isConstant);
  const initialisers = (): Expression[] =>
    isCopyConstructor(method) ? [] : fields.flatMap((field) => initialiserOf(cx, method, field));
  if (isStatic) return initialisers();

  const span = delegation?.span ?? syntax.name.span;
  const self = read(present(cx.self, 'receiver'), span);
  const args = checkArguments({ ...cx, self: null }, delegation?.args ?? []);
  if (delegation?.to === 'this') {
    if (owner.isValueType && args.length === 0 && !hasDefaultConstructor(owner.site())) {
      return [store(dereference(self), zeroOf(owner.apply(), span))];
    }
    const call = constructorCall(cx, owner.site(), self, args, span);
    if (call.kind === 'invoke') cached(delegations, method, () => [call.method as MethodSymbol]);
    return [call];
  }
  if (owner.isValueType && delegation) invalid(span, 'a struct has no base constructor to call');
  const superclass = owner.isValueType ? null : owner.superclass();
  return [
    ...initialisers(),
    ...(superclass ? [constructorCall(cx, superclass, self, args, span)] : []),
  ];
}

/** An initialiser has no object. It sees the parameters only of a primary constructor. */
function initialiserOf(outer: Context, method: MethodSymbol, field: FieldSymbol): Expression[] {
  const { initialiser, name } = field.syntax;
  if (!initialiser) return [];
  const scope = new Block(outer.routine, method.syntax.isPrimary ? outer.block : null);
  const value = checkInitialiser({ ...outer, self: null, block: scope }, initialiser, field.type);
  const target = {
    type: field.owner.apply(),
    object: (): Value => selfOf(outer, name.span, 'a field'),
    allowsStatic: true,
  };
  const place = fieldAccess(outer, { member: field, site: field.owner.site() }, target, name.span);
  return [block([...scope.hoisted, store(place.core, value)], name.span)];
}
