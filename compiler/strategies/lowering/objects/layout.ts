/**
 * Objects in memory. The first word of each points at its *class object*.
 *
 *     object          class | inherited fields | own fields       a word each
 *     array           class | length | elements                   each at its natural size
 *     class object    class | its fields | method table           see `method-tables.ts`
 */
import type { ObjectClass, ObjectField, ObjectRuntime } from '../../../core/objects';
import { cached, present } from '../../../support';

export const WORD_BYTES = 8;
export const ARRAY_LENGTH_OFFSET = WORD_BYTES;
export const ELEMENTS_OFFSET = 2 * WORD_BYTES;

interface ObjectLayout {
  readonly size: number;
  /** Of its own fields. */
  readonly offsets: ReadonlyMap<ObjectField, number>;
}

const layouts = new WeakMap<ObjectClass, ObjectLayout>();

function layoutOf(owner: ObjectClass): ObjectLayout {
  return cached(layouts, owner, () => {
    const superclass = owner.superclass();
    const start = superclass ? sizeOfObject(superclass.class) : WORD_BYTES;
    const fields = owner.fields().filter((field) => !field.isStatic);
    return {
      size: start + WORD_BYTES * fields.length,
      offsets: new Map(fields.map((field, index) => [field, start + WORD_BYTES * index])),
    };
  });
}

export function sizeOfObject(owner: ObjectClass): number {
  return layoutOf(owner).size;
}

export function offsetOfField(field: ObjectField): number {
  return present(layoutOf(field.owner).offsets.get(field), 'field');
}

/** The class of which class objects are instances. */
export function classOfClasses(runtime: ObjectRuntime): ObjectClass {
  return runtime.classObjectField('name').owner;
}

export function methodTableOffset(runtime: ObjectRuntime): number {
  return sizeOfObject(classOfClasses(runtime));
}
