/** The names in which programs about dictionaries are dressed. None is in Haskell's prelude. */
type Pair<Item> = readonly [Item, Item];

/** A class with one method, of type `a -> String`. */
export interface ClassWords {
  readonly name: string;
  readonly method: string;
}

export interface Vocabulary {
  /** Classes with no superclass. */
  readonly plain: Pair<ClassWords>;
  /** A subclass and a subclass of that, each with a word that its method adds. */
  readonly refined: Pair<ClassWords & { readonly word: string }>;
  readonly enumeration: { readonly name: string; readonly constructors: Pair<string> };
  /** Data types of one parameter and of two. */
  readonly wrapper: string;
  readonly couple: string;
  /** Functions that give a `String`. */
  readonly functions: readonly string[];
  /** Two names for arguments of the first type variable, and two for the second. */
  readonly parameters: Pair<Pair<string>>;
  readonly flag: string;
  /** A value that `main` uses. */
  readonly sample: string;
  readonly words: readonly string[];
}

export const VOCABULARIES: readonly Vocabulary[] = [
  {
    plain: [
      { name: 'Label', method: 'label' },
      { name: 'Barcode', method: 'barcode' },
    ],
    refined: [
      { name: 'Parcel', method: 'ship', word: 'shipped' },
      { name: 'Express', method: 'rush', word: 'urgent' },
    ],
    enumeration: { name: 'Item', constructors: ['Book', 'Vase'] },
    wrapper: 'Boxed',
    couple: 'Bundle',
    functions: ['receipt', 'invoice', 'docket'],
    parameters: [
      ['sent', 'kept'],
      ['note', 'memo'],
    ],
    flag: 'fragile',
    sample: 'order',
    words: ['lamp', 'scarf', 'kettle'],
  },
  {
    plain: [
      { name: 'Encode', method: 'encode' },
      { name: 'Digest', method: 'digest' },
    ],
    refined: [
      { name: 'Packet', method: 'send', word: 'sent' },
      { name: 'Secure', method: 'seal', word: 'sealed' },
    ],
    enumeration: { name: 'Verb', constructors: ['Get', 'Post'] },
    wrapper: 'Signed',
    couple: 'Frame',
    functions: ['relay', 'trace', 'route'],
    parameters: [
      ['old', 'new'],
      ['key', 'tag'],
    ],
    flag: 'retry',
    sample: 'request',
    words: ['ping', 'token', 'cookie'],
  },
  {
    plain: [
      { name: 'Menu', method: 'menu' },
      { name: 'Recipe', method: 'recipe' },
    ],
    refined: [
      { name: 'Course', method: 'serve', word: 'served' },
      { name: 'Feast', method: 'toast', word: 'grand' },
    ],
    enumeration: { name: 'Dish', constructors: ['Soup', 'Tart'] },
    wrapper: 'Glazed',
    couple: 'Combo',
    functions: ['review', 'suggest', 'announce'],
    parameters: [
      ['mine', 'yours'],
      ['side', 'dip'],
    ],
    flag: 'fancy',
    sample: 'lunch',
    words: ['rye', 'scone', 'olive'],
  },
  {
    plain: [
      { name: 'Pretty', method: 'pretty' },
      { name: 'Markup', method: 'markup' },
    ],
    refined: [
      { name: 'Page', method: 'render', word: 'page' },
      { name: 'Volume', method: 'bind', word: 'bound' },
    ],
    enumeration: { name: 'Font', constructors: ['Serif', 'Mono'] },
    wrapper: 'Bold',
    couple: 'Column',
    functions: ['caption', 'heading', 'footer'],
    parameters: [
      ['draft', 'final'],
      ['mark', 'cue'],
    ],
    flag: 'stress',
    sample: 'layout',
    words: ['intro', 'index', 'errata'],
  },
  {
    plain: [
      { name: 'Notate', method: 'notate' },
      { name: 'Hum', method: 'hum' },
    ],
    refined: [
      { name: 'Track', method: 'play', word: 'playing' },
      { name: 'Single', method: 'release', word: 'new' },
    ],
    enumeration: { name: 'Chord', constructors: ['Major', 'Minor'] },
    wrapper: 'Muted',
    couple: 'Duet',
    functions: ['rehearse', 'perform', 'arrange'],
    parameters: [
      ['low', 'high'],
      ['beat', 'fill'],
    ],
    flag: 'quiet',
    sample: 'chorus',
    words: ['bass', 'drums', 'piano'],
  },
  {
    plain: [
      { name: 'Sketch', method: 'sketch' },
      { name: 'Outline', method: 'outline' },
    ],
    refined: [
      { name: 'Sprite', method: 'draw', word: 'drawn' },
      { name: 'Actor', method: 'animate', word: 'moving' },
    ],
    enumeration: { name: 'Shape', constructors: ['Star', 'Ring'] },
    wrapper: 'Tinted',
    couple: 'Overlay',
    functions: ['preview', 'compose', 'legend'],
    parameters: [
      ['back', 'front'],
      ['pen', 'ink'],
    ],
    flag: 'faded',
    sample: 'scene',
    words: ['grid', 'arrow', 'logo'],
  },
];
