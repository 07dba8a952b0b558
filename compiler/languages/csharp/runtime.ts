/** Where the prelude keeps what objects need at run time, and how the CLR words things. */
import type { Method, ObjectField, ObjectRuntime, Reification } from '../../core/objects';
import { lineOf, type Span } from '../../diagnostics/source';
import { present } from '../../support';
import { forwardedBy } from './check/boxes';
import { implementationIn } from './symbols/dispatch';
import { known, knownMethod } from './symbols/library';
import { nameInstance, runtimeNameOf, simpleNameOf } from './symbols/naming';
import { TypeSymbol, underNullable } from './symbols/type';
import { classOf, isSubtype } from './types/relations';

function fieldOf(owner: string, name: string): ObjectField {
  return present(
    known(owner)
      .instanceFields()
      .find((field) => field.name === name),
    name,
  );
}

const reification: Reification = {
  boxOf: (value) => present(classOf(value), 'class of boxes'),
  forwardedBy,
  heldBy: underNullable,
  constructorOf: (owner) =>
    (owner instanceof TypeSymbol &&
      owner.methodsNamed('.ctor').find(({ syntax }) => syntax.parameters.length === 0)) ||
    null,
  isSubtype: (type, supertype) => isSubtype(type, supertype),
  implementationIn,
};

/** Each field of `Type` and each routine of `Machine` is named after its role. */
export const OBJECT_RUNTIME: ObjectRuntime = {
  root: () => known('Object'),
  // An array has those of its class, which `boxOf` gives.
  arrayInterfaces: () => [],
  stringUnits: () => fieldOf('String', 'units'),
  classObjectField: (role) => fieldOf('Type', role),
  routine: (role) => knownMethod('Machine', role.charAt(0).toUpperCase() + role.slice(1)),
  namesOf: (type) => ({ name: runtimeNameOf(type), simpleName: simpleNameOf(type) }),
  reification,
  isProgramMethod: ({ origin }) => origin === 'program',
  traceLine: (caller, _callee, at) => (caller.origin === 'program' ? frameAt(caller, at) : null),
};

function frameAt(method: Method, at: Span): string {
  const name = nameInstance({ function: method, typeArgs: [] }).function;
  const file = at.source.name.replace(/^.*[/\\]/, '');
  return `   at ${name}${file && ` in ${file}:line ${lineOf(at)}`}\n`;
}
