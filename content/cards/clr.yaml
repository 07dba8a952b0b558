clr-reified:
  lesson: hybrids#clr
  tags: [code-sharing]
  cloze: >-
    Java erases type arguments. The CLR {{c1::reifies}} them, so `typeof(T)` and `new T[n]` work.
  why: An object of a generic class knows its exact type at run time.

clr-designers:
  lesson: hybrids#clr
  ask: Who designed the generics of the .NET runtime, in a paper of 2001?
  answer: Andrew Kennedy and Don Syme.
  why: Unlike GJ's designers, they changed the virtual machine itself.

clr-references-share:
  lesson: hybrids#clr
  tags: [code-sharing]
  questions: [clr-bodies]
  misconceptions: [references-have-own-bodies]
  ask: >-
    How many native bodies of `Add` does the CLR need for `List<string>` and `List<Dog>`, where
    `Dog` is a class?
  answer: One.
  why: All references have the same representation. The two remain distinct types.

clr-canon:
  lesson: hybrids#clr
  questions: [clr-bodies]
  ask: Which placeholder stands for every reference type in the CLR's shared generic code?
  answer: >-
    `System.__Canon`
  why: The shared body is called the canonical one, and the JIT names its class `List<__Canon>`.

clr-value-types:
  lesson: hybrids#clr
  questions: [clr-bodies]
  misconceptions: [same-layout-shares]
  ask: How many native bodies of `Add` does the CLR need for `List<int>` and `List<uint>`?
  answer: Two.
  why: Each value type gets its own, even if another has the same layout.

clr-generic-struct:
  lesson: hybrids#clr
  questions: [clr-bodies]
  misconceptions: [struct-arguments-kept, struct-of-reference-is-canon]
  ask: >-
    `Cell<T>` is a C# struct and `Dog` is a class. For which type argument does the CLR compile the
    body of `F<Cell<Dog>>`?
  answer: >-
    `Cell<__Canon>`
  why: References are replaced inside a generic struct too, so `F<Cell<string>>` shares it.

clr-generic-dictionary:
  lesson: hybrids#clr
  ask: Where does a shared body in the CLR find the type handle that `new List<T>()` needs?
  answer: In the generic dictionary of its instantiation.
  why: It gets there from `this`, or from a hidden argument. Slots are filled when first needed.

clr-lookup-cost:
  lesson: hybrids#clr
  ask: >-
    A specialised CLR body has a type handle as a constant. What does a shared body typically pay
    for it?
  answer: A short chain of dependent loads, about three.
  why: They lead from the method table to its dictionaries, to the right one, and to the slot.

clr-run-time-instantiation:
  lesson: hybrids#clr
  ask: >-
    Why can .NET reflection make a `List<T>` at a struct type for which no code was ever compiled?
  answer: The runtime instantiates generics, and its JIT compiles the new bodies.
  why: An assembly keeps generic code as generic IL.

clr-flat-list:
  lesson: hybrids#clr
  ask: How does a C# `List<int>` hold its elements?
  answer: Unboxed, in one `int[]`.
  why: Java's `ArrayList<Integer>` holds an array of references to boxes.

clr-valhalla:
  lesson: hybrids#clr
  ask: Which OpenJDK project aims at flat, unboxed values in Java's generic code, like the CLR's?
  answer: Valhalla.
  why: It begins with value classes, whose objects have no identity and so need no box of their own.

clr-string:
  lesson: hybrids#clr
  questions: [clr-bodies]
  misconceptions: [string-is-a-value]
  ask: Which body of a generic method `F` does the CLR run for `F<string>`?
  answer: The one for `__Canon`.
  why: >-
    `string` is a class, although it has literals and is compared by its contents.

clr-array-argument:
  lesson: hybrids#clr
  questions: [clr-bodies]
  misconceptions: [class-of-value-specialised]
  ask: >-
    How many native bodies of `F` does the CLR need for `F<int[]>`, `F<List<int>>` and `F<object>`?
  answer: One.
  why: As type arguments, all three are references. What they hold makes no difference to `F`.

clr-first-call:
  lesson: hybrids#clr
  questions: [clr-bodies]
  misconceptions: [jit-compiles-every-call]
  ask: >-
    A C# program names `F<double>` only in a branch that no run takes. Does the JIT compile that
    body?
  answer: No.
  why: It compiles a body at its first call. rustc, which works ahead of time, would compile it.
