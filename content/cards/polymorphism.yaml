parametric-polymorphism:
  lesson: foundations#problem
  ask: >-
    Which kind of polymorphism lets one definition serve every type, by taking the type as a
    parameter?
  answer: Parametric polymorphism.
  why: The caller chooses the type, so `id(5)` is still known to be an integer.

subtype-polymorphism:
  lesson: foundations#problem
  ask: Which kind of polymorphism lets a function that asks for an `Animal` be given a `Dog`?
  answer: Subtype polymorphism.
  why: The static type forgets the `Dog`. A type parameter would carry it through to the result.

generic-type-is-function:
  lesson: foundations#problem
  cloze: >-
    A generic type such as `Vec` is a {{c1::function}} on types: given `u8`, it yields `Vec<u8>`.
  why: The type checker applies it at compile time.

machine-code-needs-layout:
  lesson: foundations#problem
  ask: >-
    `fn id<T>(x: T) -> T` only moves its argument. What must machine code still know about `T` to do
    that?
  answer: >-
    Its layout: how big it is, and where it is passed.
  why: >-
    On x86-64 an `i64` arrives in an integer register, an `f64` in an SSE register, and a large
    struct in memory.

machine-code-needs-operations:
  lesson: foundations#problem
  ask: >-
    `i64` and `f64` have the same size. Why can one sequence of instructions not compute `a + b` for
    both?
  answer: The operation differs by type.
  why: On x86-64 one is `add` and the other `addsd`, and nothing in the 64 bits says which is meant.

strategy-copy:
  lesson: foundations#algorithm
  ask: Which way of compiling generics makes a copy of the code for each list of type arguments?
  answer: Monomorphization.
  why: Each copy is ordinary code for known types. Rust and C++ work this way.

strategy-box:
  lesson: foundations#algorithm
  ask: How does a uniform representation let one compiled body move values of any type?
  answer: Every value is one word, and what does not fit is boxed.
  why: Pointers all have the same size, so the body needs no layout. Java and OCaml work this way.

strategy-pass:
  lesson: foundations#algorithm
  ask: >-
    Which way of compiling generics hands one shared body the operations of its type as a hidden
    argument?
  answer: Dictionary passing.
  why: The caller knows the type, so it can supply the code for `==` or `+`. Haskell works this way.

copy-against-share:
  lesson: comparison#costs
  cloze: >-
    Copying generic code for each type tends to save {{c1::run time}}. Sharing one body tends to
    save {{c2::code size and compile time}}.
  why: A copy can be optimised for its type, but every copy has to be compiled and stored.

separate-compilation-needs-sharing:
  lesson: foundations#costs
  ask: >-
    A library ships a generic function as machine code alone, to be called at types that do not
    exist yet. Which strategy does that rule out?
  answer: Monomorphization.
  why: A new copy can be made only from the body, as source or as an intermediate form.

compilers-mix-strategies:
  lesson: foundations#real-compiler
  ask: >-
    rustc monomorphizes generics. Which feature of Rust gives one shared body for many types
    instead?
  answer: Trait objects, `dyn Trait`.
  why: >-
    Real compilers mix the strategies. GHC goes the other way: it shares by default, and specialises
    as an optimisation.

constraints-none:
  lesson: foundations#constraints
  ask: A type variable in core ML has no constraint. How does a generic `sort` get its comparison?
  answer: As an ordinary function argument.
  why: The body knows nothing of the type, so the caller supplies whatever is particular to it.

constraints-by-subtyping:
  lesson: foundations#constraints
  cloze: >-
    Java and C# constrain a type parameter by {{c1::subtyping}}, as in Java's `<T extends
    Comparable<T>>`.
  why: The operations are then methods of the values themselves.

constraints-by-class:
  lesson: foundations#constraints
  ask: Haskell constrains a type variable with a type class. What plays that part in Rust?
  answer: A trait.
  why: >-
    Swift has protocols and Genus has constraints. In each, the evidence that a type qualifies can
    be declared apart from the type.
