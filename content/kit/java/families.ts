/** The small class hierarchies in which Java programs are dressed. No word occurs twice in one. */
export interface Family {
  readonly base: string;
  /** Two subclasses of the base. */
  readonly kinds: readonly [string, string];
  /** A method of the base that returns an `int`. */
  readonly measure: string;
  /** An interface of the first kind, its method, and what that returns. */
  readonly ability: readonly [name: string, method: string, result: string];
  /** A generic class that holds one of the family. */
  readonly holder: string;
  /** A list of them. */
  readonly group: string;
  /** Names for variables that hold one. */
  readonly roles: readonly string[];
  /** What can be done to the first kind, to any of the family, and to any object at all. */
  readonly verbs: readonly [kind: string, base: string, object: string];
  /** Methods that take one. */
  readonly actions: readonly string[];
  /** A supertype for classes that deal in the family, and such classes. */
  readonly service: string;
  readonly providers: readonly string[];
  /** Methods that hand one over, take one in, and give one for another. */
  readonly dealings: readonly [gives: string, takes: string, swaps: string];
  /** The contents of string literals. */
  readonly words: readonly string[];
}

export const FAMILIES: readonly Family[] = [
  {
    base: 'Animal',
    kinds: ['Dog', 'Cat'],
    measure: 'legs',
    ability: ['Swimmer', 'swim', 'splash'],
    holder: 'Pen',
    group: 'pack',
    roles: ['pet', 'guest', 'stray', 'rival', 'winner', 'friend', 'visitor'],
    verbs: ['walk', 'feed', 'watch'],
    actions: ['treat', 'visit', 'greet', 'groom'],
    service: 'Shelter',
    providers: ['Kennel', 'Clinic', 'Farm', 'Rescue'],
    dealings: ['adopt', 'admit', 'trade'],
    words: ['rex', 'bella', 'milo'],
  },
  {
    base: 'Vehicle',
    kinds: ['Van', 'Bike'],
    measure: 'wheels',
    ability: ['Hauler', 'haul', 'loaded'],
    holder: 'Bay',
    group: 'fleet',
    roles: ['ride', 'rental', 'spare', 'loaner', 'leader', 'escort', 'bargain'],
    verbs: ['load', 'park', 'ignore'],
    actions: ['handle', 'inspect', 'check', 'repair'],
    service: 'Depot',
    providers: ['Garage', 'Dealer', 'Yard', 'Ferry'],
    dealings: ['lend', 'store', 'swap'],
    words: ['north', 'depot', 'route'],
  },
  {
    base: 'Shape',
    kinds: ['Square', 'Star'],
    measure: 'corners',
    ability: ['Tile', 'lay', 'fits'],
    holder: 'Frame',
    group: 'grid',
    roles: ['icon', 'logo', 'badge', 'marker', 'cursor', 'stamp', 'outline'],
    verbs: ['stack', 'draw', 'skip'],
    actions: ['render', 'preview', 'export', 'trace'],
    service: 'Canvas',
    providers: ['Poster', 'Sketch', 'Mosaic', 'Banner'],
    dealings: ['pick', 'place', 'mirror'],
    words: ['red', 'blue', 'gold'],
  },
  {
    base: 'Fruit',
    kinds: ['Apple', 'Plum'],
    measure: 'seeds',
    ability: ['Snack', 'bite', 'crunch'],
    holder: 'Bowl',
    group: 'crop',
    roles: ['lunch', 'treat', 'gift', 'extra', 'prize', 'dessert', 'choice'],
    verbs: ['peel', 'wash', 'weigh'],
    actions: ['prepare', 'serve', 'offer', 'taste'],
    service: 'Market',
    providers: ['Stall', 'Orchard', 'Grocer', 'Pantry'],
    dealings: ['sell', 'stock', 'barter'],
    words: ['ripe', 'sweet', 'local'],
  },
  {
    base: 'Book',
    kinds: ['Novel', 'Atlas'],
    measure: 'chapters',
    ability: ['Story', 'tell', 'once'],
    holder: 'Stand',
    group: 'series',
    roles: ['loan', 'gift', 'find', 'copy', 'classic', 'sequel', 'latest'],
    verbs: ['read', 'shelve', 'dust'],
    actions: ['sort', 'review', 'browse', 'catalog'],
    service: 'Library',
    providers: ['Branch', 'Archive', 'Kiosk', 'Study'],
    dealings: ['borrow', 'donate', 'renew'],
    words: ['signed', 'rare', 'used'],
  },
  {
    base: 'Tool',
    kinds: ['Drill', 'Saw'],
    measure: 'parts',
    ability: ['Powered', 'start', 'whirr'],
    holder: 'Case',
    group: 'kit',
    roles: ['spare', 'backup', 'rental', 'best', 'oldest', 'loaner', 'choice'],
    verbs: ['charge', 'oil', 'label'],
    actions: ['maintain', 'test', 'tidy', 'mend'],
    service: 'Store',
    providers: ['Shed', 'Bench', 'Locker', 'Studio'],
    dealings: ['issue', 'stow', 'replace'],
    words: ['steel', 'heavy', 'sharp'],
  },
];
