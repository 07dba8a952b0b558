sharing-idea:
  lesson: hybrids#problem
  questions: [strategy-tradeoff]
  misconceptions: [sharing-needs-boxes]
  cloze: >-
    A hybrid compiles one body for each group of type arguments that have the same
    {{c1::representation}}, and passes in what still differs.
  why: Values stay unboxed, as under monomorphization, and there are fewer copies.

sharing-needs-dictionary:
  lesson: hybrids#algorithm
  questions: [strategy-tradeoff]
  misconceptions: [shared-body-calls-directly]
  ask: >-
    Two types have the same layout, and share a generic body. Why may that body still need a
    dictionary?
  answer: Their methods and their identities differ.
  why: Layout says how to move a value, but not how to compare it, or what type to allocate.

sharing-by-size-key:
  lesson: hybrids#by-size
  questions: [size-sharing]
  ask: >-
    A compiler shares generic code by size. What, besides the function, is the key of its cache of
    bodies?
  answer: The sizes of the type arguments.
  why: >-
    If types of one size are passed alike, code that only moves them is the same for all, and needs
    no boxes.

sharing-by-size-count:
  lesson: hybrids#by-size
  questions: [size-sharing]
  misconceptions: [body-per-type]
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

sharing-by-size-floats:
  lesson: hybrids#correctness
  questions: [size-sharing]
  misconceptions: [floats-kept-apart]
  ask: What must a compiler give up if an `f64` and a `u64` are to share a body?
  answer: Passing a `T` in a floating-point register.
  why: The shared body cannot tell them apart, so both must arrive in the same way.

sharing-by-size-list:
  lesson: hybrids#by-size
  questions: [size-sharing]
  misconceptions: [sizes-added-up]
  ask: If bodies are shared by size, do `pair::<u8, u32>` and `pair::<u32, u8>` share one?
  answer: No.
  why: The key is the list of sizes, and (1, 4) is not (4, 1).

sharing-by-size-char:
  lesson: hybrids#by-size
  questions: [size-sharing]
  misconceptions: [char-is-one-byte]
  ask: >-
    If Rust's bodies were shared by size, would `id::<char>` share with `id::<u8>` or with
    `id::<u32>`?
  answer: With `id::<u32>`.
  why: A `char` holds any Unicode character, and takes four bytes.

sharing-by-size-references:
  lesson: hybrids#by-size
  questions: [size-sharing]
  misconceptions: [reference-has-referents-size]
  ask: If Rust's bodies were shared by size, how many would `id` need for `&u8` and `&[u64; 100]`?
  answer: One.
  why: Each is an address of eight bytes, however large the value that it points to.

sharing-by-size-str:
  lesson: hybrids#by-size
  questions: [size-sharing]
  misconceptions: [str-is-one-word]
  ask: If Rust's bodies were shared by size, why would `id::<&str>` not share with `id::<&u8>`?
  answer: A `&str` takes 16 bytes.
  why: It has a length as well as an address.

sharing-by-size-padding:
  lesson: hybrids#by-size
  questions: [size-sharing]
  misconceptions: [padding-ignored]
  ask: Under which size would a compiler file the Rust type `(u32, u8)`?
  answer: 8 bytes.
  why: >-
    Its five bytes are padded to a multiple of its alignment, so that each `u32` in an array of them
    is aligned.

sharing-by-size-alignment:
  lesson: hybrids#correctness
  questions: [size-sharing]
  ask: >-
    `u32` and `[u8; 4]` have one size. Why is that not enough for them to share a body that uses a
    `(u8, T)`?
  answer: Their alignments differ, and so does the layout of the pair.
  why: The key must include the alignment, or the compiler must lay both out alike.

sharing-coarser-key:
  lesson: hybrids#algorithm
  questions: [strategy-tradeoff]
  ask: A hybrid is given a coarser key, so that it has fewer bodies. What does it pay?
  answer: Each body knows less, and must look more up.
  why: Whatever the key does not fix has to come from the dictionary.

sharing-key-of-mono:
  lesson: hybrids#algorithm
  questions: [strategy-tradeoff]
  ask: Seen as sharing by a key, what is the key of a type under monomorphization?
  answer: The type itself.
  why: No two types share, so the dictionary has nothing to hold.

sharing-key-of-dictionaries:
  lesson: hybrids#algorithm
  questions: [strategy-tradeoff]
  misconceptions: [uniform-code-is-copied]
  ask: >-
    A program calls two generic functions at five types each. How many bodies of them are there
    under erasure, or under dictionary passing?
  answer: Two.
  why: Every value is one word, so all types have the same key.

sharing-callee-dictionary:
  lesson: hybrids#algorithm
  ask: One shared body calls another. Where does it get the dictionary that the callee needs?
  answer: From a slot of its own dictionary.
  why: The callee's type arguments depend on the caller's, so it cannot be a constant.

sharing-value-bodies:
  lesson: hybrids#costs
  tags: [clr]
  questions: [strategy-tradeoff]
  misconceptions: [value-bodies-use-dictionary]
  ask: >-
    On the CLR, `F<T>` calls a method of its constraint on a `T`. For which `T` is that call direct?
  answer: For a value type with no reference among its type arguments.
  why: Its body is compiled for that type alone, and so is as good as a monomorphized copy.

sharing-direct-generic-call:
  lesson: comparison#costs
  questions: [strategy-tradeoff]
  misconceptions: [generic-call-is-indirect]
  ask: >-
    Under dictionary passing, `main` calls a generic function, which calls a method on its `T`.
    Which of the two calls is indirect?
  answer: Only the call of the method.
  why: The function has one body, whose address is known. The method depends on the type.

sharing-box-once:
  lesson: comparison#costs
  questions: [strategy-tradeoff]
  misconceptions: [passing-on-boxes-again]
  ask: >-
    Under erasure, an integer is passed to a generic function, which hands it on to two more. How
    many times is it boxed?
  answer: Once.
  why: It is boxed on its way into generic code, and is one word from then on.

sharing-when-costs-fall:
  lesson: comparison#costs
  questions: [strategy-tradeoff]
  misconceptions: [loop-counts-once]
  ask: >-
    A generic call is put in a loop of 100 turns. Which of bodies, boxes and indirect calls can
    grow?
  answer: Boxes and indirect calls.
  why: >-
    A body is paid for once, when it is compiled. The others are paid for each time that the code
    runs.

sharing-many-classes:
  lesson: hybrids#costs
  tags: [clr]
  ask: >-
    On the CLR, which adds native bodies to a generic method: a hundred more classes as its
    argument, or a hundred more structs?
  answer: The structs.
  why: The bodies grow with the distinct keys, and all classes have one key.

sharing-linker-folding:
  lesson: hybrids#real-compiler
  ask: >-
    A linker can merge instances whose bytes are equal. Which cost of monomorphization does that
    leave?
  answer: The time to compile every copy.
  why: >-
    It also merges less than a hybrid: one call that differs keeps two bodies apart.
