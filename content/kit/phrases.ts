/** For programs that print phrases: words that make some sense in whatever order the calls put them. */
export interface Vocabulary {
  readonly trait: string;
  /** The method that names a thing, and the one that says more about it. */
  readonly methods: readonly [naming: string, describing: string];
  /** Unit structs and wrappers. The word of each is its name in lower case. */
  readonly things: readonly string[];
  readonly wrappers: readonly string[];
  /** What the default naming method returns, and what an inherent one does. */
  readonly fallback: string;
  readonly nickname: string;
  readonly adjectives: readonly string[];
  /** Generic functions, each with the word that it ends a phrase with. */
  readonly functions: readonly (readonly [name: string, word: string])[];
  readonly parameter: string;
  /** Two sorts of each of the first two things. */
  readonly sorts: readonly (readonly string[])[];
  /** A subclass, its method, and the word that its default adds. */
  readonly subclass: readonly [name: string, method: string, word: string];
  /** A function that wraps its argument again and again. */
  readonly repeating: string;
}

export const VOCABULARIES: readonly Vocabulary[] = [
  {
    trait: 'Drink',
    methods: ['name', 'order'],
    things: ['Tea', 'Cocoa', 'Juice'],
    wrappers: ['Iced', 'Large'],
    fallback: 'water',
    nickname: 'special',
    adjectives: ['fresh', 'sweet', 'strong', 'plain', 'fancy'],
    functions: [
      ['ask', 'please'],
      ['serve', 'ready'],
    ],
    parameter: 'drink',
    sorts: [
      ['Sencha', 'Assam'],
      ['Mocha', 'Malt'],
    ],
    subclass: ['Special', 'pitch', 'try'],
    repeating: 'refill',
  },
  {
    trait: 'Animal',
    methods: ['kind', 'describe'],
    things: ['Fox', 'Owl', 'Hare'],
    wrappers: ['Young', 'Wild'],
    fallback: 'beast',
    nickname: 'pet',
    adjectives: ['shy', 'quick', 'sleepy', 'hungry', 'clever'],
    functions: [
      ['spot', 'nearby'],
      ['track', 'ahead'],
    ],
    parameter: 'animal',
    sorts: [
      ['Vixen', 'Fennec'],
      ['Tawny', 'Snowy'],
    ],
    subclass: ['Mascot', 'cheer', 'brave'],
    repeating: 'breed',
  },
  {
    trait: 'Shape',
    methods: ['name', 'caption'],
    things: ['Circle', 'Square', 'Star'],
    wrappers: ['Tilted', 'Shaded'],
    fallback: 'blob',
    nickname: 'logo',
    adjectives: ['red', 'thin', 'tiny', 'bold', 'neat'],
    functions: [
      ['draw', 'drawn'],
      ['export', 'saved'],
    ],
    parameter: 'shape',
    sorts: [
      ['Dot', 'Hoop'],
      ['Tile', 'Frame'],
    ],
    subclass: ['Badge', 'motto', 'shiny'],
    repeating: 'layer',
  },
  {
    trait: 'Loot',
    methods: ['noun', 'title'],
    things: ['Sword', 'Ring', 'Cloak'],
    wrappers: ['Cursed', 'Gilded'],
    fallback: 'junk',
    nickname: 'relic',
    adjectives: ['rare', 'old', 'heavy', 'dusty', 'royal'],
    functions: [
      ['find', 'found'],
      ['sell', 'sold'],
    ],
    parameter: 'loot',
    sorts: [
      ['Sabre', 'Rapier'],
      ['Signet', 'Band'],
    ],
    subclass: ['Treasure', 'boast', 'behold'],
    repeating: 'enchant',
  },
  {
    trait: 'Vehicle',
    methods: ['model', 'advert'],
    things: ['Van', 'Bike', 'Tram'],
    wrappers: ['Used', 'Rented'],
    fallback: 'cart',
    nickname: 'classic',
    adjectives: ['cheap', 'fast', 'quiet', 'clean', 'roomy'],
    functions: [
      ['park', 'parked'],
      ['book', 'booked'],
    ],
    parameter: 'ride',
    sorts: [
      ['Camper', 'Pickup'],
      ['Tandem', 'Racer'],
    ],
    subclass: ['Taxi', 'hail', 'vacant'],
    repeating: 'resell',
  },
  {
    trait: 'Dish',
    methods: ['name', 'menu'],
    things: ['Rice', 'Tofu', 'Fish'],
    wrappers: ['Fried', 'Smoked'],
    fallback: 'stew',
    nickname: 'feast',
    adjectives: ['hot', 'mild', 'spicy', 'crisp', 'local'],
    functions: [
      ['cook', 'cooked'],
      ['offer', 'today'],
    ],
    parameter: 'dish',
    sorts: [
      ['Pilaf', 'Risotto'],
      ['Silken', 'Tempeh'],
    ],
    subclass: ['Classic', 'praise', 'famous'],
    repeating: 'reheat',
  },
];
