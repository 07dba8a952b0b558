go-body-per-shape:
  lesson: hybrids#go-shapes
  tags: [code-sharing]
  cloze: >-
    Go's compiler makes one body of a generic function for each list of {{c1::GC shapes}} of its
    type arguments.
  why: >-
    Types of one shape look alike to the allocator and the collector, so the same code can move
    them.

go-dictionary-per-instantiation:
  lesson: hybrids#go-shapes
  ask: Go's `f[int]` and `f[Count]` share one body. What does each still have to itself?
  answer: A dictionary.
  why: >-
    There is one for each list of concrete type arguments. It tells the body the exact types and
    their methods.

go-underlying-type:
  lesson: hybrids#go-shapes
  ask: Given Go's `type Count int`, how many bodies do `id[int]` and `id[Count]` need?
  answer: One, `id[go.shape.int]`.
  why: The shape of such a type is its underlying type.

go-same-size:
  lesson: hybrids#go-shapes
  ask: On x86-64, how many bodies do Go's `id[int]` and `id[int64]` need?
  answer: Two.
  why: They have the same size, but different underlying types.

go-pointers-share:
  lesson: hybrids#go-shapes
  ask: Given Go's `func id[T any](x T) T`, how many bodies do `id[*Dog]` and `id[*Cat]` need?
  answer: One.
  why: Under a constraint that lists only methods, or nothing, all pointers have the shape `*uint8`.

go-method-call:
  lesson: hybrids#go-shapes
  ask: How does a shared Go body find the code for a method of its type parameter?
  answer: Through its dictionary.
  why: Types of one shape have different methods, so the call is indirect.

go-static-dictionaries:
  lesson: hybrids#go-shapes
  ask: >-
    Go builds all its dictionaries at compile time. Which kind of recursion, fine in Haskell, does
    it refuse?
  answer: Recursion at a growing type, as when `f[T]` calls `f[[]T]`.
  why: That would need infinitely many. The error is "instantiation cycle".
