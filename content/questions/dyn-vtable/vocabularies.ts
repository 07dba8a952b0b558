/** Traits whose methods each give a number. */
export interface Vocabulary {
  readonly trait: string;
  readonly methods: readonly string[];
  /** A method that takes and returns `Self`. */
  readonly consuming: string;
  readonly supertrait: readonly [name: string, method: string];
  readonly things: readonly string[];
  readonly wrapper: string;
  readonly functions: readonly string[];
  readonly parameter: string;
  /** Names for an array of trait objects, and for one in a box. */
  readonly variables: readonly [several: string, one: string];
}

export const VOCABULARIES: readonly Vocabulary[] = [
  {
    trait: 'Drink',
    methods: ['volume', 'sugar', 'warmth', 'strength'],
    consuming: 'stirred',
    supertrait: ['Priced', 'price'],
    things: ['Tea', 'Cocoa', 'Juice'],
    wrapper: 'Iced',
    functions: ['pour', 'rate', 'serve'],
    parameter: 'drink',
    variables: ['menu', 'special'],
  },
  {
    trait: 'Shape',
    methods: ['area', 'corners', 'width', 'height'],
    consuming: 'flipped',
    supertrait: ['Layered', 'layer'],
    things: ['Circle', 'Square', 'Star'],
    wrapper: 'Shaded',
    functions: ['paint', 'trace', 'place'],
    parameter: 'shape',
    variables: ['scene', 'logo'],
  },
  {
    trait: 'Animal',
    methods: ['legs', 'speed', 'weight', 'appetite'],
    consuming: 'groomed',
    supertrait: ['Living', 'age'],
    things: ['Fox', 'Owl', 'Hare'],
    wrapper: 'Young',
    functions: ['feed', 'track', 'house'],
    parameter: 'animal',
    variables: ['zoo', 'mascot'],
  },
  {
    trait: 'Vehicle',
    methods: ['wheels', 'seats', 'range', 'length'],
    consuming: 'washed',
    supertrait: ['Insured', 'premium'],
    things: ['Van', 'Bike', 'Tram'],
    wrapper: 'Rented',
    functions: ['toll', 'park', 'tow'],
    parameter: 'ride',
    variables: ['fleet', 'spare'],
  },
  {
    trait: 'Loot',
    methods: ['value', 'power', 'rarity', 'wear'],
    consuming: 'mended',
    supertrait: ['Carried', 'bulk'],
    things: ['Sword', 'Ring', 'Cloak'],
    wrapper: 'Cursed',
    functions: ['sell', 'equip', 'stash'],
    parameter: 'loot',
    variables: ['chest', 'relic'],
  },
  {
    trait: 'Sensor',
    methods: ['reading', 'error', 'period', 'drain'],
    consuming: 'zeroed',
    supertrait: ['Device', 'port'],
    things: ['Gauge', 'Probe', 'Radar'],
    wrapper: 'Remote',
    functions: ['poll', 'check', 'log'],
    parameter: 'sensor',
    variables: ['rack', 'backup'],
  },
];
