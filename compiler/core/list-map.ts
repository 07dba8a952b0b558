/** A map whose keys are lists, told apart by the identity of their items. It builds no string to do so. */
export class ListMap<Item, Value> {
  private value: Value | undefined = undefined;
  private longer: Map<Item, ListMap<Item, Value>> | null = null;

  get(list: readonly Item[]): Value | undefined {
    return this.below(list).value;
  }

  set(list: readonly Item[], value: Value): void {
    this.below(list).value = value;
  }

  /** The part of the map for the lists that start with this item. */
  after(item: Item): ListMap<Item, Value> {
    const longer = (this.longer ??= new Map<Item, ListMap<Item, Value>>());
    let rest = longer.get(item);
    if (!rest) longer.set(item, (rest = new ListMap()));
    return rest;
  }

  private below(list: readonly Item[]): ListMap<Item, Value> {
    return list.reduce<ListMap<Item, Value>>((map, item) => map.after(item), this);
  }
}
