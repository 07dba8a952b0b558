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
import { isKnown, type TypeSymbol } from '../symbols/type';
import type * as ast from '../syntax/ast';
import { isReferenceType } from '../types/relations';
import { invoke, isConstant, member, not, truth, when } from './build';
import { contextIn, type Context } from './context';
import { convert } from './conversions';
import { checkOperand } from './expressions';
import { store } from './places';

/** What a type has beyond what it declares. */
export interface Initialisation {
  readonly fields: readonly ObjectField[];
  readonly methods: readonly Method[];
}

export function initialisationOf(owner: TypeSymbol): Initialisation {
  const [initialiser] = owner.methodsNamed('.cctor');
  if (!initialiser || (!declaresInitialiser(owner) && staysZero(owner))) {
    return { fields: [], methods: [] };
  }
  const { span } = owner;
  const site = owner.site();
  const field: ObjectField = { name: '<initialised>', owner, isStatic: true, type: BOOL };
  const flag = member(null, field, site, span);
  const ensure = madeMethod(owner, { name: '<ensure>', form: 'static', result: UNIT }, () =>
    when(not(flag), [store(flag, truth(true, span)), invoke(initialiser, site, [], [], span)]),
  );
  return { fields: [field], methods: [ensure] };
}

function declaresInitialiser({ syntax }: TypeSymbol): boolean {
  return syntax.members.some(({ name }) => name.text === '.cctor');
}

function looksConstant(node: ast.Expression): boolean {
  if (node.kind === 'binary') return [node.left, node.right].every(looksConstant);
  if (node.kind === 'new') {
    return node.type?.kind === 'keyword' && node.args.length === 0 && !node.initialiser;
  }
  if (node.kind === 'select') return looksConstant(node.base);
  if (node.kind === 'cast') return looksConstant(node.value);
  if (node.kind === 'parenthesised') return looksConstant(node.inner);
  return ['literal', 'default', 'name', 'type'].includes(node.kind);
}

function isZero(core: Expression): boolean {
  if (core.kind === 'literal') return Object.is(core.value, 0) || core.value === 0n;
  if (core.kind === 'construct') return isConstant(core) && core.fields.every(isZero);
  if (core.kind === 'invoke') return isKnown(core.type, 'Decimal') && core.args.every(isZero);
  return core.kind === 'null' || core.kind === 'zero';
}

/** Roslyn writes no `.cctor` just to give static fields the zeros that they start with. */
function staysZero(owner: TypeSymbol): boolean {
  return owner.declaredFields().every((field) => {
    const { initialiser } = field.syntax;
    if (!field.isStatic || field.isConstant || !initialiser) return true;
    const cx = { ...contextIn(owner), evaluating: [field] };
    if (!looksConstant(initialiser)) return false;
    const core = convert(checkOperand(cx, initialiser), field.type);
    // Roslyn does not see through the conversion of a bare `default`, unless that is a constant.
    const isBare = initialiser.kind === 'default' && !initialiser.type;
    return (
      isZero(core) &&
      !(
        isBare &&
        core.kind === 'zero' &&
        !isReferenceType(core.type) &&
        !isKnown(core.type, 'Decimal')
      )
    );
  });
}

/** No code while a constant is sought, since none runs it. */
export function ensureInitialised(
  cx: Pick<Context, 'method' | 'evaluating'>,
  owner: TypeSymbol,
  site: ObjectType,
  span: Span,
): Expression[] {
  if (cx.evaluating.length > 0) return [];
  const isUnderWay = cx.method?.owner === owner && cx.method.name === '.cctor';
  if (isUnderWay && site.args.every((arg, index) => arg === owner.parameters[index])) return [];
  return owner.initialisation().methods.map((ensure) => invoke(ensure, site, [], [], span));
}

export function initialisationOnEntry(method: MethodSymbol): Expression[] {
  const { owner, isStatic, name, span } = method;
  const isTrigger = isStatic || name === '.ctor' || owner.isValueType;
  return declaresInitialiser(owner) && isTrigger
    ? ensureInitialised({ method, evaluating: [] }, owner, owner.site(), span)
    : [];
}
