/** The vocabularies in which planned programs are dressed. No word occurs twice in a theme. */
export interface Theme {
  /** Generic tuple structs of one field. */
  readonly wrappers: readonly string[];
  /** Functions, in an order in which each might call the next. */
  readonly stages: readonly string[];
  /** A function that looks at a value and hands it back, and what it prints. */
  readonly check: readonly [name: string, message: string];
  /** Names for a function's generic arguments. */
  readonly parameters: readonly string[];
  /** Names for the results that `main` keeps. */
  readonly results: readonly string[];
  /** A `bool` argument that asks for extra care. */
  readonly flag: string;
  /** A `u32` argument that counts down. */
  readonly counter: string;
  /** An alias of a number type, and a variable of that type. */
  readonly quantity: readonly [alias: string, variable: string];
  /** The contents of string literals. */
  readonly words: readonly string[];
  /** What a program's total is a number of. */
  readonly unit: string;
}

export const THEMES: readonly Theme[] = [
  {
    wrappers: ['Boxed', 'Padded', 'Sealed'],
    stages: ['order', 'pick', 'pack', 'label', 'sort', 'load', 'ship', 'deliver'],
    check: ['weigh', 'on the scales'],
    parameters: ['item', 'gift', 'slip'],
    results: ['parcel', 'letter', 'sample', 'refund', 'bundle'],
    flag: 'fragile',
    counter: 'stops',
    quantity: ['Grams', 'weight'],
    words: ['book', 'vase', 'lamp', 'scarf'],
    unit: 'parcels',
  },
  {
    wrappers: ['Signed', 'Zipped', 'Framed'],
    stages: ['submit', 'encode', 'queue', 'route', 'relay', 'buffer', 'forward', 'emit'],
    check: ['trace', 'packet seen'],
    parameters: ['body', 'head', 'tag'],
    results: ['request', 'reply', 'ping', 'notice', 'beacon'],
    flag: 'verbose',
    counter: 'hops',
    quantity: ['Port', 'port'],
    words: ['hello', 'token', 'cookie', 'nonce'],
    unit: 'packets',
  },
  {
    wrappers: ['Glazed', 'Toasted', 'Sliced'],
    stages: ['plan', 'mix', 'knead', 'shape', 'bake', 'cool', 'plate', 'serve'],
    check: ['taste', 'tastes fine'],
    parameters: ['dish', 'side', 'sauce'],
    results: ['starter', 'lunch', 'snack', 'supper', 'dessert'],
    flag: 'fussy',
    counter: 'rounds',
    quantity: ['Minutes', 'timer'],
    words: ['bun', 'tart', 'rye', 'scone'],
    unit: 'servings',
  },
  {
    wrappers: ['Bold', 'Italic', 'Quoted'],
    stages: ['draft', 'edit', 'revise', 'style', 'indent', 'layout', 'render', 'publish'],
    check: ['proofread', 'no typos'],
    parameters: ['text', 'note', 'mark'],
    results: ['title', 'caption', 'footer', 'byline', 'margin'],
    flag: 'strict',
    counter: 'passes',
    quantity: ['Points', 'size'],
    words: ['intro', 'index', 'preface', 'errata'],
    unit: 'pages',
  },
  {
    wrappers: ['Cached', 'Locked', 'Indexed'],
    stages: ['query', 'fetch', 'merge', 'stage', 'commit', 'flush', 'store', 'archive'],
    check: ['audit', 'audited'],
    parameters: ['row', 'key', 'stamp'],
    results: ['record', 'entry', 'backup', 'draft', 'latest'],
    flag: 'paranoid',
    counter: 'retries',
    quantity: ['UserId', 'owner'],
    words: ['users', 'orders', 'stock', 'logs'],
    unit: 'writes',
  },
  {
    wrappers: ['Echo', 'Muted', 'Looped'],
    stages: ['record', 'trim', 'tune', 'layer', 'blend', 'master', 'stream', 'play'],
    check: ['monitor', 'level ok'],
    parameters: ['clip', 'beat', 'cue'],
    results: ['verse', 'chorus', 'bridge', 'solo', 'outro'],
    flag: 'live',
    counter: 'bars',
    quantity: ['Hertz', 'pitch'],
    words: ['bass', 'drums', 'piano', 'voice'],
    unit: 'takes',
  },
  {
    wrappers: ['Scaled', 'Tinted', 'Rotated'],
    stages: ['sketch', 'place', 'group', 'crop', 'shade', 'compose', 'paint', 'draw'],
    check: ['preview', 'looks right'],
    parameters: ['shape', 'mask', 'brush'],
    results: ['icon', 'banner', 'cursor', 'sprite', 'logo'],
    flag: 'debug',
    counter: 'depth',
    quantity: ['Pixels', 'width'],
    words: ['star', 'ring', 'arrow', 'grid'],
    unit: 'strokes',
  },
  {
    wrappers: ['Chilled', 'Diluted', 'Stained'],
    stages: ['collect', 'filter', 'divide', 'spin', 'culture', 'measure', 'compare', 'report'],
    check: ['inspect', 'inspected'],
    parameters: ['sample', 'blank', 'probe'],
    results: ['trial', 'control', 'batch', 'repeat', 'spare'],
    flag: 'careful',
    counter: 'cycles',
    quantity: ['Kelvin', 'heat'],
    words: ['soil', 'yeast', 'algae', 'pollen'],
    unit: 'readings',
  },
];
