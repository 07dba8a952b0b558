sharing-idea:
  lesson: hybrids#problem
  cloze: >-
    A hybrid compiles one body for each group of type arguments that have the same
    {{c1::representation}}, and passes in what still differs.
  why: Values stay unboxed, as under monomorphization, and there are fewer copies.

sharing-needs-dictionary:
  lesson: hybrids#algorithm
  ask: >-
    Two types have the same layout, and share a generic body. Why may that body still need a
    dictionary?
  answer: Their methods and their identities differ.
  why: Layout says how to move a value, but not how to compare it, or what type to allocate.

sharing-by-size-key:
  lesson: hybrids#by-size
  ask: >-
    A compiler shares generic code by size. What, besides the function, is the key of its cache of
    bodies?
  answer: The sizes of the type arguments.
  why: >-
    If types of one size are passed alike, code that only moves them is the same for all, and needs
    no boxes.

sharing-by-size-count:
  lesson: hybrids#by-size
  ask: >-
    If bodies are shared by size alone, how many does `id` need for `i32`, `u32`, `i64` and `u64`?
  answer: >-
    Two: for 4 bytes and for 8.
  why: Monomorphization would make four.

sharing-on-first-reference:
  lesson: hybrids#by-size
  ask: >-
    A compiler makes each generic body when it is first referred to. How much code does a generic
    function that nobody uses get?
  answer: None.
  why: Nothing ever asks the cache for it.

sharing-by-size-collector:
  lesson: hybrids#by-size
  ask: >-
    An integer and a pointer are both 8 bytes. Which part of a runtime objects to their sharing one
    body?
  answer: A precise garbage collector.
  why: It has to know which words are pointers, and size alone does not say.

sharing-by-size-modules:
  lesson: hybrids#by-size
  ask: Why do separately compiled modules make it hard to compile generic code on demand, by size?
  answer: A client may need a size that the library never compiled.
  why: So the library has to ship the body, in some form that can still be compiled.

sharing-by-size-undetermined:
  lesson: hybrids#by-size
  ask: Why is a call such as `length []` awkward for a compiler that picks a body by size?
  answer: Nothing determines the element type, so it has no size.
  why: The compiler must choose a default, or ask for an annotation.
