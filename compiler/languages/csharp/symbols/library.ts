/** The prelude's types, each read when it is first named, once in a process. */
import type { ObjectType, Type } from '../../../core/types';
import { at, cached, present } from '../../../support';
import { libraryIndex } from '../prelude';
import { readLibraryType } from '../syntax/declarations';
import type { MethodSymbol } from './members';
import { TypeSymbol } from './type';
import { NamespaceScope } from './unit';

const loaded = new Map<string, TypeSymbol>();

/** By its simple name and arity: ``List`1``. */
export function known(key: string): TypeSymbol {
  return present(known.find(key), `type ${key}`);
}

known.find = (key: string): TypeSymbol | null => {
  const entry = libraryIndex().get(key);
  if (!entry) return null;
  return cached(loaded, key, () => {
    const namespace = new NamespaceScope(null, entry.namespace);
    return new TypeSymbol(namespace, readLibraryType(entry.span), null);
  });
};

export function knownType(key: string, ...args: readonly Type[]): Type {
  return known(key).apply(args);
}

/** The first of that name. */
export function knownMethod(key: string, name: string): MethodSymbol {
  return at(known(key).methodsNamed(name), 0);
}

export function rootType(): ObjectType {
  return known('Object').site();
}

export function stringType(): ObjectType {
  return known('String').site();
}
