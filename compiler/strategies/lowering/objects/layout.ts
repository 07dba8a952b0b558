/**
 * Objects in memory. The first word of each points at its *class object*.
 *
 *     object          class | inherited fields | own fields       whole words each
 *     array           class | length | elements                   each at its natural size
 *     class object    class | its fields | method table           see `method-tables.ts`
 */
import type { ClosedWorld } from '../../../core/closed-world';
import type { ObjectClass, ObjectField, ObjectRuntime } from '../../../core/objects';
import { rawType, seenFrom } from '../../../core/subtyping';
import type { ObjectType, Type } from '../../../core/types';
import { alignUp } from '../../../lir/values';
import { cached, present } from '../../../support';
import type { Layouts } from '../../layout';

export const WORD_BYTES = 8;
export const ARRAY_LENGTH_OFFSET = WORD_BYTES;
export const ELEMENTS_OFFSET = 2 * WORD_BYTES;
/** Of the value in a box. */
export const VALUE_OFFSET = WORD_BYTES;

interface ObjectLayout {
  readonly size: number;
  /** Of its own fields. */
  readonly offsets: ReadonlyMap<ObjectField, number>;
}

export class ObjectLayouts {
  private readonly known = new Map<Type, ObjectLayout>();
  private readonly intern: (type: Type) => Type;

  /** Unless types are reified, every field is one word. */
  constructor(
    world: ClosedWorld,
    private readonly layouts: Layouts,
    private readonly isReified: boolean,
  ) {
    this.intern = world.closer(new Map());
  }

  sizeOf(owner: ObjectType): number {
    return this.layoutOf(owner).size;
  }

  offsetOf(field: ObjectField, site: ObjectType = rawType(field.owner)): number {
    return present(this.layoutOf(site).offsets.get(field), 'field');
  }

  roomFor(field: ObjectField, site: ObjectType = rawType(field.owner)): number {
    if (!this.isReified) return WORD_BYTES;
    return alignUp(
      this.layouts.ofField(this.intern(seenFrom(site, field.type)), field.type).size,
      WORD_BYTES,
    );
  }

  methodTableOffset(runtime: ObjectRuntime): number {
    return this.sizeOf(rawType(classOfClasses(runtime)));
  }

  private layoutOf(site: ObjectType): ObjectLayout {
    const owner = this.isReified ? site : rawType(site.class);
    return cached(this.known, this.intern(owner), () => {
      const superclass = owner.class.superclass();
      let size = superclass ? this.sizeOf(seenFrom(owner, superclass) as ObjectType) : WORD_BYTES;
      const offsets = new Map<ObjectField, number>();
      for (const field of owner.class.fields()) {
        if (field.isStatic) continue;
        offsets.set(field, size);
        size += this.roomFor(field, owner);
      }
      return { size, offsets };
    });
  }
}

/** The class of which class objects are instances. */
export function classOfClasses(runtime: ObjectRuntime): ObjectClass {
  return runtime.classObjectField('name').owner;
}
