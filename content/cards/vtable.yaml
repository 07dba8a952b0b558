vtable-travels-with-value:
  lesson: vtables#problem
  cloze: A dictionary is passed apart from the values. A vtable travels {{c1::with each value}}.
  why: So the elements of one list can have different types.

vtable-one-copy:
  lesson: vtables#algorithm
  questions: [dyn-vtable]
  misconceptions: [dyn-is-copied]
  ask: >-
    Rust's `fn draw(s: &dyn Shape)` is called with five different types. How many copies of `draw`
    are compiled, unoptimised?
  answer: One.
  why: It is not generic. What differs by type is the vtable that it is handed.

vtable-swift-existential:
  lesson: vtables#problem
  ask: What does Swift call a value such as `any Shape`, which carries its witness table with it?
  answer: An existential.
  why: It is Swift's counterpart of Rust's `dyn Shape`.

vtable-go-interface:
  lesson: vtables#problem
  ask: >-
    A Go value of a non-empty interface type is two words. One points to the data. What does the
    other point to?
  answer: >-
    An itab: the dynamic type, and its methods for this interface.
  why: As in Rust, the table goes with the reference, and the object has no header for it.

vtable-fat-pointer-size:
  lesson: vtables#layout
  ask: How many bytes is Rust's `&dyn Trait` on x86-64?
  answer: 16.
  why: It is a pointer to the data and a pointer to the vtable.

vtable-header:
  lesson: vtables#layout
  questions: [dyn-vtable]
  misconceptions: [vtable-has-no-header]
  cloze: >-
    In today's rustc, a vtable begins with the type's {{c1::drop function}}, its size and its
    alignment.
  why: >-
    With these a `Box<dyn Trait>` can be destroyed and freed. The language does not promise this
    layout.

vtable-first-method:
  lesson: vtables#layout
  questions: [dyn-vtable]
  misconceptions: [vtable-has-no-header]
  ask: >-
    In today's rustc on x86-64, at which offset of its vtable is the first method of a trait with no
    supertraits?
  answer: 24.
  why: >-
    Three words come first: drop, size and alignment.

vtable-forwarding-call:
  lesson: vtables#real-compiler
  ask: |
    What does rustc make of this function's body on x86-64, optimised?
    ```rust
    fn area(s: &dyn Shape) -> f64 {
        s.area()
    }
    ```
  answer: One indirect jump, through the vtable.
  why: The data pointer is already in the register for `self`, and the call is a tail call.

vtable-coercion:
  lesson: vtables#algorithm
  questions: [dyn-vtable]
  misconceptions: [vtable-per-impl]
  ask: At which point does a Rust program pick the vtable for a `&dyn Shape`?
  answer: Where a reference to a concrete type is coerced to it.
  why: >-
    That is the last place where the type is known. The table's methods are instantiated for it,
    called or not.

vtable-hot-calls:
  lesson: vtables#choosing
  ask: Why prefer a generic to `dyn` for a small method that a hot Rust loop calls?
  answer: The call is then direct, and can be inlined.
  why: A call through a vtable usually hides the callee from the optimiser.

vtable-cold-calls:
  lesson: vtables#choosing
  ask: Why prefer `dyn` to a generic for a large Rust function that seldom runs?
  answer: It is compiled only once.
  why: Copies would cost build time and size, to speed up calls that hardly matter.

vtable-keeps-types-distinct:
  lesson: vtables#choosing
  ask: >-
    What does Rust's `fn f<T: Shape>(a: &T, b: &T)` guarantee that two `&dyn Shape` parameters do
    not?
  answer: That `a` and `b` have the same type.
  why: A generic keeps types distinct, and `dyn` forgets them.

vtable-fmt:
  lesson: vtables#choosing
  ask: How does Rust's `std::fmt` keep to one copy of its machinery for all kinds of output?
  answer: It writes through a `&mut dyn Write`.
  why: >-
    `Formatter` has no type parameter, so no `Display` impl is copied for each destination.

vtable-per-pair:
  lesson: vtables#costs
  questions: [dyn-vtable]
  misconceptions: [vtable-per-trait]
  ask: >-
    A Rust program packs ten `Square`s and two `Circle`s as `&dyn Shape`. How many vtables does it
    need?
  answer: Two.
  why: >-
    There is one for each pair of type and trait that is packed, and all values of a type share it.

vtable-uncalled-method:
  lesson: vtables#algorithm
  questions: [dyn-vtable]
  misconceptions: [uncalled-method-not-compiled]
  ask: >-
    A `&Square` is coerced to `&dyn Shape`, and nothing ever calls the method `corners`. Is it
    compiled for `Square`?
  answer: Yes.
  why: It fills a slot of the vtable, and the compiler cannot tell which slots will be read.

vtable-impl-argument:
  lesson: vtables#choosing
  questions: [dyn-vtable]
  misconceptions: [impl-trait-is-dyn]
  ask: >-
    Rust's `fn draw(shape: &impl Shape)` is called with a `Square` and with a `Circle`. How many
    copies of it are there?
  answer: Two.
  why: An `impl` argument is a type parameter with no name. Only `&dyn Shape` would make it one.

vtable-supertrait-first:
  lesson: vtables#layout
  questions: [dyn-vtable]
  misconceptions: [supertrait-methods-last]
  ask: >-
    Given `trait Shape: Named`, whose methods come first in rustc's vtable for `dyn Shape`?
  answer: Those of `Named`.
  why: The same table can then serve as the one for `dyn Named`.

vtable-sized-method:
  lesson: vtables#layout
  questions: [dyn-vtable]
  misconceptions: [sized-method-has-slot]
  ask: >-
    Which slot of a vtable does rustc give to a method that is declared `where Self: Sized`?
  answer: None.
  why: It cannot be called on a trait object, so the methods after it move up.
