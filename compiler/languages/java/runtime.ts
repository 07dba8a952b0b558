/** Where the prelude keeps what objects need at run time, and how the JVM words things. */
import type { Method, ObjectClass, ObjectField, ObjectRuntime } from '../../core/objects';
import { isSubclass } from '../../core/subtyping';
import type { Type } from '../../core/types';
import { lineOf, type Span } from '../../diagnostics/source';
import { cached, lazy, present } from '../../support';

interface Library {
  class(qualifiedName: string): ObjectClass;
}

/** The letters by which the name of an array's class gives a primitive element type. */
const DESCRIPTORS: Readonly<Record<string, string>> = {
  boolean: 'Z',
  byte: 'B',
  char: 'C',
  short: 'S',
  int: 'I',
  long: 'J',
  float: 'F',
  double: 'D',
};

/** Each field of `Class` and each routine of `Machine` is named after its role. */
export function objectRuntimeOf(library: Library): ObjectRuntime {
  const fields = new Map<string, ObjectField>();
  const routines = new Map<string, Method>();
  const named = <Member extends { name: string }>(
    members: readonly Member[],
    name: string,
  ): Member =>
    present(
      members.find((member) => member.name === name),
      name,
    );
  const isThrowable = (owner: ObjectClass): boolean =>
    isSubclass(owner, library.class('java.lang.Throwable'));

  return {
    root: lazy(() => library.class('java.lang.Object')),
    arrayInterfaces: lazy(() => [
      library.class('java.lang.Cloneable'),
      library.class('java.io.Serializable'),
    ]),
    stringUnits: lazy(() => named(library.class('java.lang.String').fields(), 'value')),
    classObjectField: (role) =>
      cached(fields, role, () => named(library.class('java.lang.Class').fields(), role)),
    routine: (role) =>
      cached(routines, role, () => named(library.class('java.lang.Machine').methods(), role)),
    namesOf: (type) => ({ name: nameOf(type), simpleName: simpleNameOf(type) }),
    reification: null,
    isProgramMethod,
    traceLine(caller, callee, at): string | null {
      if (!isProgramMethod(caller)) return null;
      // A throwable's trace starts where it was made, outside its own constructors.
      return isConstructorChain(caller, callee) && isThrowable(caller.owner)
        ? null
        : frameAt(caller, at);
    },
  };
}

/** The only static methods that the front end derives and javac does not are its own helpers. */
function isProgramMethod({ origin, form, name }: Method): boolean {
  return (
    origin === 'program' || (origin === 'derived' && (form !== 'static' || name === '<clinit>'))
  );
}

function isConstructorChain(caller: Method, callee: Method): boolean {
  const { owner } = caller;
  const isOwnOrAbove = callee.owner === owner || callee.owner === owner.superclass()?.class;
  return caller.name === '<init>' && callee.name === '<init>' && isOwnOrAbove;
}

function frameAt({ owner, name }: Method, at: Span): string {
  const file = at.source.name.replace(/^.*[/\\]/, '');
  return `\tat ${owner.runtimeName}.${name}(${file}:${lineOf(at)})\n`;
}

function simpleNameOf(type: Type): string {
  switch (type.kind) {
    case 'object':
      return type.class.name;
    case 'objectArray':
      return `${simpleNameOf(type.args[0])}[]`;
    case 'int':
    case 'float':
      return type.head;
    default:
      return type.kind === 'bool' ? 'boolean' : 'void';
  }
}

function nameOf(type: Type): string {
  if (type.kind === 'object') return type.class.runtimeName;
  if (type.kind !== 'objectArray') return simpleNameOf(type);
  const [element] = type.args;
  const inner = nameOf(element);
  if (element.kind === 'object') return `[L${inner};`;
  return `[${DESCRIPTORS[inner] ?? inner}`;
}
