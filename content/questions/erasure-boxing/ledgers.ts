/** Names for the variables of a program that keeps count of something. */
export interface Ledger {
  /** An `int`. */
  readonly total: string;
  /** An `Integer`. */
  readonly wrapper: string;
  /** A `Box<Integer>`. */
  readonly box: string;
  /** A `List<Integer>`, and one of its elements. */
  readonly list: string;
  readonly element: string;
  /** A `Map<String, Integer>`, and one of its keys. */
  readonly map: string;
  readonly key: string;
}

export const LEDGERS: readonly Ledger[] = [
  {
    total: 'total',
    wrapper: 'bonus',
    box: 'best',
    list: 'scores',
    element: 'score',
    map: 'wins',
    key: 'ada',
  },
  {
    total: 'bill',
    wrapper: 'tip',
    box: 'deposit',
    list: 'prices',
    element: 'price',
    map: 'stock',
    key: 'tea',
  },
  {
    total: 'miles',
    wrapper: 'detour',
    box: 'longest',
    list: 'legs',
    element: 'leg',
    map: 'stops',
    key: 'york',
  },
  {
    total: 'minutes',
    wrapper: 'delay',
    box: 'slowest',
    list: 'laps',
    element: 'lap',
    map: 'races',
    key: 'may',
  },
  {
    total: 'pages',
    wrapper: 'notes',
    box: 'preface',
    list: 'parts',
    element: 'part',
    map: 'words',
    key: 'the',
  },
  {
    total: 'grams',
    wrapper: 'tare',
    box: 'limit',
    list: 'weights',
    element: 'weight',
    map: 'bins',
    key: 'red',
  },
];
