/** The methods that the class of a value type's boxes has beyond those of the source. */
import type { Expression } from '../../../core/expressions';
import type { Method } from '../../../core/objects';
import { objectArray } from '../../../core/types';
import { sideTable } from '../../../side-table';
import { at, present } from '../../../support';
import { madeMethod } from '../rewrite/made';
import { knownMethod, rootType, stringType } from '../symbols/library';
import { passedType, type MethodSymbol } from '../symbols/members';
import { LONG } from '../symbols/primitives';
import type { TypeSymbol } from '../symbols/type';
import { arrayOf, borrow, fieldOf, invoke, member, text, toObject, truth } from './build';
import { fromBits } from './casts';
import { constantOf } from './constants';
import { contextIn } from './context';
import { boxed } from './conversions';

export interface BoxMethods {
  /** By the method that each calls. */
  readonly forwarders: ReadonlyMap<MethodSymbol, Method>;
  /** Overrides of the hidden methods by which `ValueType` and `Enum` do what the CLR reflects for. */
  readonly reflective: readonly Method[];
}

const forwarded = sideTable<Method, Method>();

export function forwardedBy(method: Method): Method | null {
  return forwarded.get(method) ?? null;
}

export function boxMethodsOf(owner: TypeSymbol): BoxMethods {
  if (!owner.isValueType) return { forwarders: new Map(), reflective: [] };
  const couldBeCalled = (method: MethodSymbol): boolean =>
    !method.isStatic &&
    method.name !== '.ctor' &&
    (method.isOverride ||
      method.syntax.explicitInterface !== null ||
      (method.access === 'public' && owner.interfaces().length > 0));
  const methods = owner.declaredMethods().filter(couldBeCalled);
  return {
    forwarders: new Map(methods.map((method) => [method, forwarderTo(method)])),
    reflective: owner.form === 'enum' ? enumMethodsOf(owner) : structMethodsOf(owner),
  };
}

function contentsOf(owner: TypeSymbol, box: Expression): Expression {
  return member(box, owner.boxed(), owner.site(), box.span);
}

function forwarderTo(method: MethodSymbol): Method {
  const { owner, name, span, typeParameters } = method;
  const parameters = method
    .parameters()
    .map((one) => ({ name: one.name.text, type: passedType(one) }));
  const heading = {
    name,
    form: 'virtual',
    typeParameters,
    parameters,
    result: method.result(),
  } as const;
  const forwarder = madeMethod(owner, heading, (box, ...args) =>
    invoke(method, owner.site(), typeParameters, [borrow(contentsOf(owner, box)), ...args], span),
  );
  forwarded.set(forwarder, method);
  return forwarder;
}

function overriding(
  owner: TypeSymbol,
  name: string,
  body: (value: Expression, ...args: Expression[]) => Expression,
): Method {
  const original = knownMethod(present(owner.superclass(), 'superclass').class.name, name);
  const parameters = original.parameters().map((one) => ({ name: one.name.text, type: one.type }));
  return madeMethod(
    owner,
    { name, form: 'virtual', parameters, result: original.result() },
    (box, ...args) => body(contentsOf(owner, box), ...args),
  );
}

function structMethodsOf(owner: TypeSymbol): Method[] {
  const fields = (value: Expression): Expression => {
    const parts = owner.instanceFields().map((_, index) => boxed(fieldOf(value, index)));
    return arrayOf(objectArray(rootType()), parts, owner.span);
  };
  return [overriding(owner, 'Fields', fields)];
}

function enumMethodsOf(owner: TypeSymbol): Method[] {
  const { span } = owner;
  const members = owner.declaredFields();
  const bits = (): Expression[] =>
    members.map((field) => fromBits(constantOf(contextIn(owner), field, span), LONG));
  const names = members.map(({ name }) => text(name, span));
  return [
    overriding(owner, 'Bits', (value) => fromBits(value, LONG)),
    overriding(owner, 'With', (_, ...args) =>
      toObject(fromBits(at(args, 0), owner.apply()), rootType()),
    ),
    overriding(owner, 'Names', () => arrayOf(objectArray(stringType()), names, span)),
    overriding(owner, 'Values', () => arrayOf(objectArray(LONG), bits(), span)),
    overriding(owner, 'IsFlags', () => truth(owner.syntax.isFlags, span)),
  ];
}
