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
  'cast-to-own-type': {
    title: 'Every generic result is cast to its own type',
    correction:
      'Textbooks cast every generic result back to its own type. javac casts to the type that ' +
      'the context needs, and not at all if the erased type will do.',
  },
  'erasure-inserts-nothing': {
    title: 'Erasure only deletes types',
    correction:
      'An erased method returns its bound, often `Object`. Where the caller needs more, javac ' +
      'inserts a cast, and the JVM checks it on every run.',
  },
  'erases-to-object': {
    title: 'Every type variable erases to Object',
    correction:
      'A type variable erases to its first bound. Only a variable with no bound becomes `Object`.',
  },
  'generic-parameter-needs-nothing': {
    title: 'An argument for a generic parameter is never cast',
    correction:
      'The erased method would accept the value as it is, but javac casts an argument to the ' +
      'type that stands for the parameter’s variable in that call.',
  },
  'erases-to-argument': {
    title: 'A type variable is replaced by its type argument',
    correction:
      'Java compiles a generic method once, from its declaration alone. The types that callers ' +
      'use for a variable leave no trace in it.',
  },
  'type-arguments-survive': {
    title: 'Erasure keeps type arguments',
    correction:
      'A parameterised type loses its arguments altogether: `List<T>` and `List<String>` both ' +
      'erase to `List`.',
  },
  'last-bound-used': {
    title: 'Any of several bounds can be the erasure',
    correction:
      'The erasure is always the leftmost bound, even if that is `Object`. javac reaches the ' +
      'others through casts.',
  },
  'all-bounds-kept': {
    title: 'Erasure keeps every bound',
    correction:
      'The JVM has no intersection types. Of several bounds, only the leftmost is the erasure.',
  },
  'variable-bound-ignored': {
    title: 'A variable bounded by another erases to Object',
    correction:
      'With `U extends T`, `U` erases to whatever `T` erases to. Follow the bounds until one is ' +
      'a class or an interface.',
  },
  'shadowing-ignored': {
    title: 'A method’s T is its class’s T',
    correction:
      'A method that declares a variable of the same name hides the class’s. They are two ' +
      'variables, and each has its own bound.',
  },
  'counted-per-run': {
    title: 'A conversion in a loop counts on every turn',
    correction:
      'The question counts calls in the bytecode. A loop’s body is compiled once, however often ' +
      'it runs.',
  },
  'generic-call-converts': {
    title: 'Whatever enters or leaves generic code is converted',
    correction:
      'Only a change between a primitive and a reference is a conversion. A wrapper goes into ' +
      'generic code as it is, and comes out still boxed.',
  },
  'concatenation-boxes': {
    title: 'Printing a primitive boxes it',
    correction:
      'String concatenation and `println` take primitives as they are, and wrappers as objects, ' +
      'so neither converts anything.',
  },
  'operators-take-wrappers': {
    title: 'Operators work on wrappers directly',
    correction:
      'The JVM computes only with primitives. A wrapper is unboxed before it is added, compared ' +
      'by size or used as an index.',
  },
  'wrapper-updated-in-place': {
    title: '++ and += change a wrapper in place',
    correction:
      'A wrapper never changes. `++` and `+=` unbox it, compute, and box the result afresh.',
  },
  'conditional-converts-once': {
    title: 'A conditional hands on a wrapper untouched',
    correction:
      'If one arm of `?:` is a primitive number, so is the whole. The wrapper in the other arm ' +
      'is unboxed, even if the result must then be boxed again.',
  },
  'converting-overload-wins': {
    title: 'The overload with the likeliest type wins, even by boxing',
    correction:
      'javac first looks for an overload that needs no boxing or unboxing, and converts only if ' +
      'there is none.',
  },
  'every-override-bridged': {
    title: 'Every override of a generic method has a bridge',
    correction:
      'A bridge is needed only if the two erased signatures differ. If they are the same, the ' +
      'JVM sees the override by itself.',
  },
  'bridge-has-own-signature': {
    title: 'A bridge has the signature of the override',
    correction:
      'The override is there already. The bridge has the erased signature of the inherited ' +
      'method, which is the one that callers of the supertype ask for.',
  },
  'result-needs-no-bridge': {
    title: 'A different result type needs no bridge',
    correction:
      'The JVM matches methods by their result types too, so a narrower result takes a bridge ' +
      'just as a narrower parameter does.',
  },
  'bridge-inherited': {
    title: 'A subclass makes do with its superclass’s bridge',
    correction: 'javac gives a bridge to every class that overrides the method again.',
  },
  'bridge-needs-declaration': {
    title: 'Only a class that declares the method gets a bridge',
    correction:
      'A class that implements an interface with a method that it inherits gets the bridge ' +
      'itself, since its superclass knows nothing of the interface.',
  },
  'overload-by-class': {
    title: 'An overload is picked by the object’s class',
    correction:
      'javac picks an overload from the static types of the arguments. Only overriding looks at ' +
      'an object’s class when the program runs.',
  },
  'override-by-static-type': {
    title: 'An override is picked by the static type',
    correction:
      'Erasure leaves objects as they are. A call of an overridden method, `toString` included, ' +
      'goes to the class of the object.',
  },
  'pollution-fails-at-write': {
    title: 'A wrong element fails as it is stored',
    correction:
      'A type argument is gone at run time, so neither a list nor a cast to `T` can check ' +
      'it. Only a cast that javac inserts where the value is used can fail.',
  },
  'superclass-is-parameter': {
    title: 'A superclass needs a parameter of its own',
    correction:
      'A function takes one dictionary for each constraint that is written. A superclass is a ' +
      'field of its subclass’s dictionary, and is selected from it.',
  },
  'subclass-dictionary-serves': {
    title: 'A subclass’s dictionary serves for its superclass',
    correction:
      'Dictionaries have no subtyping. One for `Ord a` is not one for `Eq a`, but it holds one, ' +
      'which `$p1Ord` selects.',
  },
  'context-in-type-order': {
    title: 'Dictionaries go in the order of the type variables',
    correction:
      'Dictionaries go in the order in which the context is written, for functions and for ' +
      'instances alike.',
  },
  'context-is-own-class': {
    title: 'An instance needs its own class at every type argument',
    correction:
      'An instance takes what its context lists and nothing else. That may be another class, or ' +
      'more or fewer constraints than the type has arguments.',
  },
  'synonym-has-instance': {
    title: 'String has an instance of its own',
    correction:
      '`String` is another name for `[Char]`, so its dictionary is the instance for lists ' +
      'applied to the one for `Char`.',
  },
  'element-dictionary-serves': {
    title: 'An element’s dictionary serves for its container',
    correction:
      'A dictionary holds the methods for one type. For `[a]` or `Maybe a`, an instance has to ' +
      'build a new one from the dictionary for `a`.',
  },
  'instance-takes-nothing': {
    title: 'An instance with a context is a finished dictionary',
    correction:
      'An instance with a context is a function. It becomes a dictionary only when it is ' +
      'applied to one for each of its constraints.',
  },
  'instance-per-type': {
    title: 'Every type has an instance of its own',
    correction:
      'An instance is declared for a type constructor, and serves for all its arguments. `Eq ' +
      '[[Int]]` is the one instance for lists, applied twice.',
  },
  'parameter-per-variable': {
    title: 'A function takes one dictionary for each type variable',
    correction:
      'There is a dictionary for each constraint, so a variable with two constraints brings ' +
      'two.',
  },
  'nesting-reversed': {
    title: 'A dictionary nests the other way round from its type',
    correction:
      'The outermost instance is for the outermost type constructor, and its arguments are for ' +
      'the types inside.',
  },
  'constraint-picks-default': {
    title: 'Constrained code uses the class’s default methods',
    correction:
      'A constraint is a dictionary that the caller passes. It holds the instance’s own ' +
      'methods, and the default only where the instance leaves one out.',
  },
  'default-keeps-to-defaults': {
    title: 'A default method keeps to the class’s defaults',
    correction:
      'A default method is a function of the dictionary. The methods that it calls come from ' +
      'that dictionary, overrides included.',
  },
  'instance-inherits-from-contents': {
    title: 'An instance inherits the methods of the type inside',
    correction:
      'A method that an instance leaves out comes from the class’s default, never from the ' +
      'dictionary in its context.',
  },
  'superclass-gives-defaults': {
    title: 'A superclass’s methods are its defaults',
    correction:
      'The superclass field holds the type’s own dictionary for that class, with all its ' +
      'overrides.',
  },
  'recursion-keeps-dictionary': {
    title: 'A recursive call reuses its dictionary',
    correction:
      'With a signature, a function may call itself at another type. Each such call builds a ' +
      'new dictionary at run time, from the one that it was given.',
  },
  'result-type-ignored': {
    title: 'Only an argument can pick an instance',
    correction:
      'The type picks the dictionary, wherever it occurs. A method with no argument is picked ' +
      'by the type that its result must have.',
  },
  'numbers-default-to-integer': {
    title: 'A whole result is printed as a whole number',
    correction:
      'A number whose type nothing fixes is an `Integer` only if that meets all its ' +
      'constraints. `/` or a decimal literal makes it a `Double`, which always prints with a ' +
      'point.',
  },
  'numbers-default-to-double': {
    title: 'A number whose type is left open is a Double',
    correction:
      'Defaulting tries `Integer` first, and takes `Double` only if a constraint such as ' +
      '`Fractional` rules that out.',
  },
  'dyn-is-copied': {
    title: 'A function on trait objects is copied for each type',
    correction:
      '`dyn Trait` is one type, so the function is not generic. It is compiled once, and finds ' +
      'what differs in the vtable.',
  },
  'impl-trait-is-dyn': {
    title: 'An impl Trait argument is a trait object',
    correction:
      '`impl Trait` in an argument is a type parameter with no name, so the function is copied ' +
      'for each type.',
  },
  'vtable-per-trait': {
    title: 'A trait has one vtable',
    correction:
      'A vtable holds one type’s methods, so there is one for each pair of type and trait that ' +
      'is packed.',
  },
  'vtable-per-impl': {
    title: 'Every type that implements a trait has a vtable',
    correction:
      'A type gets a vtable only where a pointer to it becomes a trait object. Generic code ' +
      'calls its methods directly.',
  },
  'uncalled-method-not-compiled': {
    title: 'A method that nothing calls is not compiled',
    correction:
      'Packing a type fills every slot of its vtable, so each method is compiled for it, called ' +
      'or not.',
  },
  'vtable-has-no-header': {
    title: 'A vtable holds only methods',
    correction:
      'rustc’s vtable starts with the drop function, the size and the alignment, so the first ' +
      'method is at offset 24.',
  },
  'supertrait-methods-last': {
    title: 'A trait’s own methods come first in its vtable',
    correction:
      'The supertrait’s methods come first, so that the same table can serve as the ' +
      'supertrait’s.',
  },
  'sized-method-has-slot': {
    title: 'Every method of a trait has a slot',
    correction:
      'A method with `where Self: Sized` cannot be called on a trait object, so the vtable ' +
      'leaves it out.',
  },
  'references-have-own-bodies': {
    title: 'Each class has its own code',
    correction:
      'All references are alike in memory, so they share the body for `__Canon`, and remain ' +
      'distinct types.',
  },
  'string-is-a-value': {
    title: 'A string is a value type',
    correction:
      '`string` is a class, although it has literals and is compared by its contents. It shares ' +
      'the body for `__Canon`.',
  },
  'same-layout-shares': {
    title: 'Value types of one layout share a body',
    correction:
      'The CLR merges only references. `int`, `uint` and an enum take four bytes each, and have ' +
      'three bodies.',
  },
  'class-of-value-specialised': {
    title: 'A class or an array of values has its own body',
    correction:
      'As a type argument, `List<int>` or `int[]` is a reference like any other, and becomes ' +
      '`__Canon`.',
  },
  'struct-of-reference-is-canon': {
    title: 'A struct that holds a reference counts as one',
    correction:
      'A struct is a value type whatever it holds. Only the reference inside it becomes ' +
      '`__Canon`.',
  },
  'struct-arguments-kept': {
    title: 'Sharing stops at a struct',
    correction:
      'References are replaced inside a generic struct too, so `Cell<string>` and ' +
      '`Cell<object>` share the body for `Cell<__Canon>`.',
  },
  'jit-compiles-every-call': {
    title: 'The JIT compiles every call that is written',
    correction:
      'The JIT compiles a body when it is first called, so a call that never runs gets none.',
  },
  'body-per-type': {
    title: 'Different types need different bodies',
    correction:
      'A body that is shared by size moves its values as plain bytes, and finds all else in a ' +
      'witness table. Types of one size use one body.',
  },
  'floats-kept-apart': {
    title: 'A float cannot share with an integer',
    correction:
      'The key is the size alone. A shared body passes an `f64` as eight bytes, just as it does ' +
      'a `u64`.',
  },
  'sizes-added-up': {
    title: 'Only the total size of the arguments matters',
    correction:
      'The key is the list of sizes, in order. A body must know where each argument ends.',
  },
  'char-is-one-byte': {
    title: 'A char takes one byte',
    correction: 'A Rust `char` holds any Unicode character, and takes four bytes.',
  },
  'str-is-one-word': {
    title: 'Every reference takes one word',
    correction: 'A `&str` has a length as well as an address, and takes 16 bytes.',
  },
  'reference-has-referents-size': {
    title: 'A reference is as large as what it points to',
    correction:
      'A reference to a sized value is an address, and takes 8 bytes however large the value ' +
      'is.',
  },
  'padding-ignored': {
    title: 'A struct is as large as its fields together',
    correction:
      'A struct or a tuple is padded to a multiple of its alignment, so `(u32, u8)` takes 8 ' +
      'bytes.',
  },
  'uniform-code-is-copied': {
    title: 'Every strategy copies a function for each type',
    correction:
      'Under erasure and dictionary passing every value is one word, so one body serves all ' +
      'types.',
  },
  'loop-counts-once': {
    title: 'A box or a call in a loop counts once',
    correction:
      'Bodies are made once, but boxes and calls are paid for at run time, on every turn.',
  },
  'passing-on-boxes-again': {
    title: 'Each generic call boxes its argument again',
    correction: 'Inside generic code a value is one word already. It is boxed once, on its way in.',
  },
  'sharing-needs-boxes': {
    title: 'Shared code needs boxed values',
    correction:
      'A hybrid shares a body only among types of one layout, so the values stay unboxed.',
  },
  'generic-call-is-indirect': {
    title: 'A call of a generic function is indirect',
    correction:
      'The caller knows which body it wants, and calls it directly. What a shared body does not ' +
      'know is which impl a method comes from.',
  },
  'value-bodies-use-dictionary': {
    title: 'All generic code on the CLR calls through a dictionary',
    correction:
      'A body for a value type is compiled for that type alone, and calls its methods directly.',
  },
  'shared-body-calls-directly': {
    title: 'Unboxed values mean direct calls',
    correction:
      'A shared body knows the layout of its values, but not their type, so it has to look each ' +
      'method up.',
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
