swift-witness-table:
  lesson: dictionary-passing#witness-tables
  ask: >-
    What does Swift call the dictionary that holds a type's implementations of a protocol's
    requirements?
  answer: A protocol witness table.
  why: Unspecialised generic code calls the requirements through it.

swift-table-per-conformance:
  lesson: dictionary-passing#witness-tables
  cloze: >-
    Each of Swift's protocol witness tables stands for one {{c1::conformance of a type to a
    protocol}}.
  why: A struct that conforms to two protocols has two tables, and its values point to neither.

swift-metadata:
  lesson: dictionary-passing#witness-tables
  ask: >-
    Unspecialised, Swift's `func f<T>(_ x: T)` has no constraint. Which hidden argument does it
    still take?
  answer: The type metadata of `T`.
  why: Through it the body finds the size and alignment of a `T`.

swift-value-witnesses:
  lesson: dictionary-passing#witness-tables
  ask: Where does unspecialised Swift code find how to copy and destroy a value of type `T`?
  answer: In the value witness table, which it reaches from `T`'s metadata.
  why: A copy may have to retain references, so it is more than moving bytes.

swift-unboxed:
  lesson: dictionary-passing#witness-tables
  ask: How does Swift pass a struct of unknown size to an unspecialised generic function?
  answer: By its address.
  why: The value can stay where it is, on the stack or in an array, with no box on the heap.

swift-stable-abi:
  lesson: dictionary-passing#witness-tables
  ask: >-
    What does sharing generic code let the author of a binary Swift library do, that C++ templates
    do not?
  answer: Change a generic function's body without its clients being recompiled.
  why: Clients call one entry point of a stable ABI. A body marked `@inlinable` gives that up.

swift-specialises:
  lesson: dictionary-passing#witness-tables
  ask: >-
    What must Swift's optimiser be able to see, besides the type arguments, to specialise a call of
    a generic function?
  answer: The function's body.
  why: >-
    So it works within a module, or on what another exposes, as with `@inlinable`. Other calls use
    the shared body.
