export interface SideTable<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): void;
}

/** A subclass of this puts its fields on the object that it is given. */
class Given extends null {
  constructor(object: object) {
    return object;
  }
}

/**
 * In place of a `WeakMap` that lasts as long as the process. Each value is in a private field of its key.
 *
 * V8's young-generation collector keeps all the values of a `WeakMap`, dead keys or not. Almost any
 * value leads to its whole program, so a single entry has that copied twice and kept until a full collection.
 */
export function sideTable<Key extends object, Value>(): SideTable<Key, Value> {
  return class Entry extends Given {
    #value: Value | undefined;

    static has(key: Key): boolean {
      return #value in key;
    }

    static get(key: Key): Value | undefined {
      return #value in key ? key.#value : undefined;
    }

    static set(key: Key, value: Value): void {
      (#value in key ? key : new Entry(key)).#value = value;
    }
  };
}
