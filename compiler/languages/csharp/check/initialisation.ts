/**
 * The initialisation of types, which happens once for each instantiation.
 *
 * `<ensure>` runs `.cctor` the first time that it is called. Any use of a static field calls it.
 * If the source declares a static constructor, so does every static method and constructor.
 */
import type { Expression } from '../../../core/expressions';
import type { Method, ObjectField } from '../../../core/objects';
import { BOOL, UNIT, type ObjectType } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { madeMethod } from '../rewrite/made';
import type { MethodSymbol } from '../symbols/members';
import type { TypeSymbol } from '../symbols/type';
import { invoke, member, not, truth, when } from './build';
import type { Context } from './context';
import { store } from './places';

/** What a type has beyond what it declares. */
export interface Initialisation {
  readonly fields: readonly ObjectField[];
  readonly methods: readonly Method[];
}

export function initialisationOf(owner: TypeSymbol): Initialisation {
  const [initialiser] = owner.methodsNamed('.cctor');
  if (!initialiser) return { fields: [], methods: [] };
  const { span } = owner;
  const site = owner.site();
  const field: ObjectField = { name: '<initialised>', owner, isStatic: true, type: BOOL };
  const flag = member(null, field, site, span);
  const ensure = madeMethod(owner, { name: '<ensure>', form: 'static', result: UNIT }, () =>
    when(not(flag), [store(flag, truth(true, span)), invoke(initialiser, site, [], [], span)]),
  );
  return { fields: [field], methods: [ensure] };
}

export function ensureInitialised(
  cx: Pick<Context, 'method'>,
  owner: TypeSymbol,
  site: ObjectType,
  span: Span,
): Expression[] {
  const isUnderWay = cx.method?.owner === owner && cx.method.name === '.cctor';
  if (isUnderWay && site.args.every((arg, index) => arg === owner.parameters[index])) return [];
  return owner.initialisation().methods.map((ensure) => invoke(ensure, site, [], [], span));
}

export function initialisationOnEntry(method: MethodSymbol): Expression[] {
  const { owner, isStatic, name, span } = method;
  const isDeclared = owner.syntax.members.some((one) => one.name.text === '.cctor');
  const isTrigger = isStatic || name === '.ctor' || owner.isValueType;
  return isDeclared && isTrigger ? ensureInitialised({ method }, owner, owner.site(), span) : [];
}
