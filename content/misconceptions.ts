/** The wrong beliefs that feedback can name. Their ids are stored with marks, so they never change. */
interface Misconception {
  /** The belief, as its holder would put it. */
  readonly title: string;
  /** What is true instead. */
  readonly correction: string;
}

export const MISCONCEPTIONS = {
  'instance-per-call': {
    title: 'Each call gets its own instance',
    correction:
      'Calls that need the same type arguments share one instance, whoever makes them and ' +
      'whatever values they pass.',
  },
  'one-body-per-function': {
    title: 'A generic function is compiled once',
    correction:
      'A generic function is compiled again for each list of type arguments, and each copy ' +
      'resolves its calls for its own types.',
  },
  'unreachable-compiled': {
    title: 'Every generic function is compiled',
    correction:
      'A function that `main` never reaches is type-checked but not instantiated, so the calls ' +
      'in it ask for nothing.',
  },
  'direct-calls-only': {
    title: 'Only the calls in main make instances',
    correction:
      'The body of each new instance is searched too, and its calls ask for further instances.',
  },
  'parameter-as-argument': {
    title: 'A type parameter can be an instance’s argument',
    correction:
      'An instance has no type parameters left. A call written with `T` stands for one call in ' +
      'each instance of its caller, with `T` replaced.',
  },
  'only-calls-that-run': {
    title: 'Only calls that run are instantiated',
    correction:
      'The compiler does not know which way a test on an argument will go, so it instantiates ' +
      'the calls in a branch even if no run ever takes it.',
  },
  'alias-is-new-type': {
    title: 'An alias is a new type',
    correction: 'A `type` alias is another name for the same type, so both share one instance.',
  },
  'reference-is-referent': {
    title: 'A reference shares the instance of what it points to',
    correction: '`&T` is a different type from `T`, so it needs an instance of its own.',
  },
  'stops-so-builds': {
    title: 'It stops at run time, so it builds',
    correction:
      'The counter ends the run, but instances are collected before anything runs, by following ' +
      'calls and ignoring values.',
  },
  'any-growth-diverges': {
    title: 'Any growing type on a cycle diverges',
    correction:
      'Wrapping a type is harmless unless the wrapped type comes back round to the same ' +
      'parameter, larger on every turn.',
  },
  'wrapper-order-ignored': {
    title: 'The order of wrappers does not matter',
    correction:
      '`A<B<T>>` and `B<A<T>>` are different types. That is why two different wrappers double ' +
      'the count at each step, where one wrapper only adds to it.',
  },
  'main-counted': {
    title: 'main counts as a generic instance',
    correction: '`main` is compiled too, but it is not generic, and the question leaves it out.',
  },
  'last-function-only': {
    title: 'Only the end of a chain is copied',
    correction: 'Every function along the chain has instances, and the question asks for them all.',
  },
  'bound-picks-default': {
    title: 'Generic code uses the trait’s default methods',
    correction:
      'A bound only promises that an impl exists. Each instance calls the impl for its own type, ' +
      'and gets the default only if that impl leaves the method out.',
  },
  'default-calls-default': {
    title: 'A default method calls the other defaults',
    correction:
      'A default method is generic in `Self`. It is copied for each type that uses it, and the ' +
      'calls in each copy go to that type’s impl.',
  },
  'wrapper-inherits': {
    title: 'A wrapper inherits the methods of what it wraps',
    correction:
      'A wrapper has an impl of its own. A method that the impl leaves out comes from the ' +
      'trait’s default, never from the type inside.',
  },
  'inherent-wins-in-generic': {
    title: 'Generic code sees a type’s inherent methods',
    correction:
      'A generic body is checked once, knowing only its bounds, so its calls mean the trait’s ' +
      'methods. An inherent method wins only where the concrete type is written or inferred.',
  },
} as const satisfies Record<string, Misconception>;

export type MisconceptionId = keyof typeof MISCONCEPTIONS;

export function isMisconceptionId(id: unknown): id is MisconceptionId {
  return typeof id === 'string' && Object.hasOwn(MISCONCEPTIONS, id);
}

/** An id that this release does not know is its own title. */
export function misconceptionTitle(id: string): string {
  return isMisconceptionId(id) ? MISCONCEPTIONS[id].title : id;
}
