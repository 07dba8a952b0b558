/** The objects of a language with reified types, under the two strategies that give a method one body. */
import type { Target } from '../../core/closed-world';
import type { Program } from '../../core/declarations';
import type { Method, ObjectRuntime, Reification } from '../../core/objects';
import { asSuper, isSubclass, rawType, seenFrom } from '../../core/subtyping';
import { dataType, mapArguments, objectArray, type ObjectType, type Type } from '../../core/types';
import { sideTable } from '../../side-table';
import { at, cached } from '../../support';
import type { ObjectModel, VirtualCall } from '../lowering/objects/model';
import { reifiedObjects } from '../specialised/reified-objects';
import { isValueType } from './carriers';
import { ClassRoutines } from './class-routines';
import { Erased } from './erased';
import { BoxedMethods } from './methods';
import { Witnessed } from './witnessed';

/** By prelude, whose methods are translated once. */
const witnessed = sideTable<ObjectRuntime, BoxedMethods>();
const erased = sideTable<ObjectRuntime, { routines: ClassRoutines; methods: BoxedMethods }>();

/** Each instantiation of a class is still a class of its own, whose table holds stubs. */
export function witnessedObjects(
  program: Program,
  runtime: ObjectRuntime,
  reification: Reification,
): ObjectModel {
  const object = rawType(runtime.root());
  const methods = cached(
    witnessed,
    runtime,
    () => new BoxedMethods(object, reification, (method) => new Witnessed(method, object), false),
  );
  const reified = reifiedObjects(program, runtime, reification);
  return {
    ...reified,
    boxesParameters: true,
    compiled: (method) => methods.of(method),
    implementationIn(owner, call): Target | null {
      const found = reified.implementationIn(owner, call);
      return (
        found && { ...found, function: methods.entryFor(call.method, found.function as Method) }
      );
    },
    onlyTargetIn: () => null,
  };
}

/** A class has one class object, in which every type argument is the root class. */
export function erasedValueObjects(
  program: Program,
  runtime: ObjectRuntime,
  reification: Reification,
): ObjectModel {
  const object = rawType(runtime.root());
  const { routines, methods: ofPrelude } = cached(erased, runtime, () => {
    const made = new ClassRoutines(object);
    const unknownsFor = (method: Method): Erased => new Erased(method, made, () => false);
    return { routines: made, methods: new BoxedMethods(object, reification, unknownsFor, true) };
  });
  const records = program.data.map(
    (data) => reification.boxOf(dataType(data, data.parameters)).class,
  );
  const mayChange = ({ owner }: Method): boolean =>
    owner.isInterface && records.some((record) => isSubclass(record, owner));
  const own = new BoxedMethods(
    object,
    reification,
    (method) => new Erased(method, routines, mayChange),
    true,
  );
  const methodsFor = ({ origin }: Method): BoxedMethods => (origin === 'prelude' ? ofPrelude : own);
  const arrays = reification.boxOf(objectArray(object)).class;

  function heldBy(owner: ObjectType, role: 'element' | 'value'): Type | null {
    if (role === 'element') return owner.class === arrays ? at(owner.args, 0) : null;
    const field = owner.class.fields().find(({ isStatic }) => !isStatic);
    const isBox =
      field?.type.kind === 'data' && reification.boxOf(field.type).class === owner.class;
    return isBox ? seenFrom(owner, field.type) : object;
  }

  function implementationIn(owner: ObjectType, { method }: VirtualCall): Target | null {
    const role = routines.receiverOf(method);
    if (role) {
      const held = heldBy(owner, role);
      return held && { function: method, typeArgs: [isValueType(held) ? held : object] };
    }
    const site = asSuper(owner, method.owner);
    const found = site && reification.implementationIn(owner, method, site).method;
    if (!found?.body()) return null;
    const entry = methodsFor(found).entryFor(method, found);
    return { function: entry, typeArgs: found.signature().typeParameters.map(() => object) };
  }

  function erase(type: Type): Type {
    if (type.kind === 'objectArray') return objectArray(erase(type.args[0]));
    return type.kind === 'variable' ? object : mapArguments(type, () => object);
  }

  return {
    ...reifiedObjects(program, runtime, reification),
    boxesParameters: true,
    identityOf: erase,
    compiled: (method) => (routines.isOwn(method) ? method : methodsFor(method).of(method)),
    implementationIn,
    onlyTargetIn: () => null,
  };
}
