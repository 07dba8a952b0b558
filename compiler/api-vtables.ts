/** What `analyze` reports of a Rust program's vtables. Their layout is rustc's. */

/** A `supertrait` slot leads to the vtable of a supertrait that is no prefix of this one. */
export type SlotKind = 'drop' | 'size' | 'align' | 'method' | 'supertrait';

export interface Slot {
  readonly index: number;
  /** In bytes. */
  readonly offset: number;
  readonly kind: SlotKind;
  /** A method's is as the facts name it: `Shape::area`. A supertrait's is the trait's. */
  readonly name: string;
}

export interface FilledSlot extends Slot {
  /**
   * The label of the code in a method's slot: `<Square as Shape>::area`. `null` for any other kind,
   * and for a method of a standard trait that the prelude lacks.
   */
  readonly instance: string | null;
}

export interface Vtable {
  /** `dyn Convert<u8>`, and its trait `Convert`. */
  readonly dynamicType: string;
  readonly trait: string;
  readonly concreteType: string;
  readonly slots: readonly FilledSlot[];
  /** Where the program's own code makes an object with it, in order. */
  readonly lines: readonly number[];
}

export interface VirtualCall {
  /** The label of the instance that makes it. */
  readonly caller: string;
  readonly line: number;
  readonly column: number;
  readonly text: string;
  readonly dynamicType: string;
  readonly slot: Slot;
}

export interface Vtables {
  /** One for each pair of types, in the order that the instances need them. */
  readonly tables: readonly Vtable[];
  /**
   * In source order, once for each instance. A call that the standard library makes on the program's
   * behalf, as `{}` does of `dyn Display`, is not among them.
   */
  readonly calls: readonly VirtualCall[];
}
