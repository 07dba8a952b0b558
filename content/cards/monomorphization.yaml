mono-instance:
  lesson: monomorphization#algorithm
  questions: [mono-instances]
  cloze: >-
    In monomorphization, an *instance* is a generic function together with {{c1::a closed type for
    each of its parameters}}.
  why: A closed type has no type variable in it, so its layout is known.

mono-one-per-argument-list:
  lesson: monomorphization#algorithm
  questions: [mono-instances]
  misconceptions: [instance-per-call, one-body-per-function]
  ask: |
    How many instances of `id` does rustc make for these calls, unoptimised?
    ```rust
    id(1u8);
    id(2u8);
    id(true);
    ```
  answer: >-
    Two: `id::<u8>` and `id::<bool>`.
  why: There is one for each distinct list of type arguments, whatever values are passed.

mono-callers-share:
  lesson: monomorphization#algorithm
  questions: [mono-instances]
  misconceptions: [instance-per-call]
  ask: >-
    In one Rust crate, `f` and `g` both call `id::<u8>`. How many instances of `id` does that make?
  answer: One.
  why: >-
    An instance is named by the function and its type arguments. The caller is no part of the name.

mono-instantiation-graph:
  lesson: monomorphization#algorithm
  questions: [mono-instances, mono-blowup]
  misconceptions: [last-function-only]
  cloze: >-
    In the instantiation graph, the nodes are instances, and an edge from $a$ to $b$ means that
    {{c1::the body of $a$ uses $b$}}.
  why: >-
    What gets compiled is everything that the roots reach, the links of a chain as well as its end.

mono-roots:
  lesson: monomorphization#algorithm
  questions: [mono-instances]
  misconceptions: [main-counted]
  ask: >-
    In a Rust program of plain functions, `main` is compiled but is no generic instance. What part
    does it play in collecting instances?
  answer: It is the root, where the search starts.
  why: >-
    A root has no type parameters, so its calls have closed type arguments. In a library, the
    exported non-generic functions are roots.

mono-unreachable:
  lesson: monomorphization#algorithm
  questions: [mono-instances]
  misconceptions: [unreachable-compiled]
  ask: |
    How many instances of `id` does rustc make for this program?
    ```rust
    fn id<T>(x: T) -> T { x }
    fn spare<T>(_: T) { id(1u8); }
    fn main() {}
    ```
  answer: None.
  why: >-
    `spare` is type-checked, but no root reaches it, so its call asks for nothing.

mono-worklist:
  lesson: monomorphization#algorithm
  questions: [mono-instances]
  misconceptions: [direct-calls-only]
  ask: >-
    A monomorphizer takes an instance from its worklist and substitutes the type arguments into the
    body. What does it then add to the list?
  answer: The instances that this body uses, unless they were seen before.
  why: So an instance can be needed although `main` never mentions it.

mono-done-set:
  lesson: monomorphization#algorithm
  questions: [mono-polyrec]
  ask: >-
    `f::<u8>` calls `f::<u8>`. What keeps a monomorphizer's worklist from going round for ever?
  answer: The set of instances already seen.
  why: The recursive call asks for an instance that is in the set, so nothing is added.

mono-substitution:
  lesson: monomorphization#example
  questions: [mono-instances]
  misconceptions: [parameter-as-argument, direct-calls-only]
  ask: |
    Rust's `main` calls `outer(1u8)`. Which instance of `inner` is made?
    ```rust
    fn outer<T>(x: T) { inner(Some(x)) }
    fn inner<U>(_: U) {}
    ```
  answer: >-
    `inner::<Option<u8>>`
  why: The call is written at `Option<T>`, and within `outer::<u8>`, `T` is `u8`.

mono-untaken-branch:
  lesson: monomorphization#algorithm
  questions: [mono-instances]
  misconceptions: [only-calls-that-run]
  ask: |
    A Rust program only ever calls `f(0)`. Which instances of `id` does an unoptimised build hold?
    ```rust
    fn f(n: u32) {
        id(n);
        if n > 9 { id('x'); }
    }
    ```
  answer: >-
    `id::<u32>` and `id::<char>`.
  why: The collector follows calls, and does not know what `n` will be.

mono-alias:
  lesson: monomorphization#example
  questions: [mono-instances]
  misconceptions: [alias-is-new-type]
  ask: Given Rust's `type Metres = u32;`, how many instances do `id::<Metres>` and `id::<u32>` make?
  answer: One.
  why: An alias is another name for the same type.

mono-newtype:
  lesson: monomorphization#example
  questions: [mono-instances]
  misconceptions: [alias-is-new-type]
  ask: >-
    Given Rust's `struct Metres(u32);`, how many instances do `id::<Metres>` and `id::<u32>` make?
  answer: Two.
  why: Instances are told apart by type, not by layout, and a struct is a new type.

mono-references:
  lesson: monomorphization#example
  questions: [mono-instances]
  misconceptions: [reference-is-referent]
  ask: >-
    With `n: u8`, how many instances of `id<T>(x: T)` do Rust's `id(n)`, `id(&n)` and `id(&mut n)`
    make?
  answer: Three.
  why: >-
    `u8`, `&u8` and `&mut u8` are three types.

mono-lifetimes:
  lesson: monomorphization#example
  questions: [mono-instances]
  ask: Which kind of generic parameter never makes rustc copy a function?
  answer: A lifetime.
  why: >-
    Lifetimes are erased before instances are collected, so `&'a str` and `&'static str` share one.

mono-closures:
  lesson: monomorphization#example
  misconceptions: [one-body-per-function]
  ask: |
    With Rust's `fn run<F: Fn()>(f: F)`, how many instances of `run` do these calls make?
    ```rust
    run(|| {});
    run(|| {});
    ```
  answer: Two.
  why: Every closure expression has a type of its own, even if another is written the same.

mono-mangling-purpose:
  lesson: monomorphization#real-compiler
  ask: Why must a monomorphizing compiler give `id::<u8>` and `id::<f64>` different mangled names?
  answer: The linker tells functions apart only by their symbols.
  why: Mangling encodes the path and the type arguments as one flat name.

mono-v0-letters:
  lesson: monomorphization#real-compiler
  cloze: >-
    In Rust's v0 mangling, the type `h` is {{c1::`u8`}}, `y` is {{c2::`u64`}} and `d` is
    {{c3::`f64`}}.
  why: >-
    Each primitive type takes one letter. A demangler reads the type arguments back from the symbol.

mono-item:
  lesson: monomorphization#real-compiler
  ask: What does rustc's collector call each function instance or static that needs code?
  answer: A `MonoItem`.
  why: They are collected from MIR, after type checking, and then shared out among codegen units.

mono-checked-once:
  lesson: monomorphization#correctness
  tags: [templates]
  ask: Against what does rustc type-check the body of a generic function?
  answer: Its declared bounds alone, once.
  why: >-
    So a type that meets the bounds cannot cause a type error in the body. A C++ template is checked
    again for each instance.

mono-impl-beats-default:
  lesson: monomorphization#example
  questions: [mono-output]
  misconceptions: [bound-picks-default, one-body-per-function]
  ask: >-
    A Rust trait gives `name` a default, and `impl Pet for Dog` overrides it. Which one does
    `x.name()` call in `f<T: Pet>(x: T)` at `T = Dog`?
  answer: The override.
  why: Each instance resolves the call afresh, for its own type.

mono-default-is-generic:
  lesson: monomorphization#example
  questions: [mono-output]
  misconceptions: [default-calls-default]
  ask: >-
    A Rust trait's default `greet` calls `self.name()`. `Dog` overrides only `name`. Which `name`
    does `dog.greet()` reach?
  answer: >-
    `Dog`'s.
  why: A default method is generic in `Self`, and is instantiated for each type that uses it.

mono-wrapper-default:
  lesson: monomorphization#example
  questions: [mono-output]
  misconceptions: [wrapper-inherits]
  ask: |
    In Rust, `Dog` overrides the default `name` of the trait `Pet`. Which `name` does a `Cage<Dog>` have?
    ```rust
    impl<T: Pet> Pet for Cage<T> {}
    ```
  answer: The trait's default.
  why: What an impl leaves out comes from the trait, never from the type inside.

mono-inherent-method:
  lesson: monomorphization#example
  questions: [mono-output]
  misconceptions: [inherent-wins-in-generic]
  ask: >-
    Rust's `Dog` has an inherent `name`, and another from the trait `Pet`. Which does `x.name()`
    call in `f<T: Pet>(x: &T)` at `T = Dog`?
  answer: The trait's.
  why: >-
    The body was checked knowing only `T: Pet`, and that settled which method is meant.

mono-polymorphic-recursion:
  lesson: monomorphization#termination
  questions: [mono-polyrec]
  ask: >-
    What is it called when a generic function calls itself at other type arguments, as when `f<T>`
    calls `f<Box<T>>`?
  answer: Polymorphic recursion.
  why: If the type grows on each turn, there are infinitely many instances.

mono-sufficient-condition:
  lesson: monomorphization#termination
  questions: [mono-polyrec]
  cloze: >-
    Monomorphization ends if, within each cycle of the call graph, every type argument is either
    {{c1::a bare type parameter}} or {{c2::a closed type}}.
  why: Such a cycle builds no new type. It only passes round types from a finite stock.

mono-termination-proof:
  lesson: monomorphization#termination
  ask: >-
    No cycle of calls builds a new type. Over what does the proof that there are finitely many
    instances do its induction?
  answer: The strongly connected components of the call graph, callers first.
  why: Finitely many instances enter each component, and within it their types are only rearranged.

mono-exact-test:
  lesson: monomorphization#termination
  questions: [mono-polyrec]
  misconceptions: [any-growth-diverges]
  cloze: >-
    Without trait dispatch, there are infinitely many instances exactly when a reachable type
    parameter {{c1::flows back into itself, wrapped}}.
  why: >-
    Draw a node for each parameter and an edge for each flow, and mark the edges that wrap. Look for
    a cycle with a marked edge.

mono-growth-reset:
  lesson: monomorphization#termination
  questions: [mono-polyrec]
  misconceptions: [any-growth-diverges]
  ask: >-
    Rust's `main` calls `f::<u8>`. `f<T>` calls `g<W<T>>`, and `g<T>` calls `f<i32>`. How many
    instances of `f` and `g` are there in all?
  answer: >-
    Four: `f` at `u8` and `i32`, and `g` at `W<u8>` and `W<i32>`.
  why: The wrapped type never comes back to `f`.

mono-growth-other-parameter:
  lesson: monomorphization#termination
  questions: [mono-polyrec]
  misconceptions: [any-growth-diverges]
  ask: >-
    Rust's `main` calls `f::<u8, u8>`, and `f<A, B>` calls `f<A, W<A>>`. How many instances of `f`
    are there?
  answer: >-
    Two: at `u8, u8` and at `u8, W<u8>`.
  why: >-
    `A` flows wrapped into `B`, but `B` flows nowhere.

mono-test-limit:
  lesson: monomorphization#termination
  questions: [mono-polyrec]
  ask: >-
    Which feature of Rust defeats a termination test that only follows type parameters along the
    calls as written?
  answer: Trait dispatch.
  why: The callee then depends on the type, and an impl may wrap that type further or unwrap it.

mono-guard-ignored:
  lesson: monomorphization#termination
  questions: [mono-polyrec]
  misconceptions: [stops-so-builds]
  ask: |
    `main` calls `nest(0u8, 3)`. What does `cargo build` do?
    ```rust
    fn nest<T>(x: T, n: u32) {
        if n > 0 { nest(Some(x), n - 1) }
    }
    ```
  answer: >-
    It fails: "reached the recursion limit while instantiating".
  why: The program type-checks, and a run would stop. But the collector follows calls, not values.

mono-recursion-limit:
  lesson: monomorphization#termination
  questions: [mono-polyrec]
  misconceptions: [stops-so-builds]
  ask: How does rustc decide that instantiation will never end?
  answer: >-
    It gives up when one function recurs too deeply along a path: past 128, by default.
  why: That is `recursion_limit`. It is a cut-off, not a proof.

mono-two-wrappers-level:
  lesson: monomorphization#growth
  questions: [mono-blowup]
  misconceptions: [wrapper-order-ignored]
  ask: >-
    Level 0 of a chain of generic functions has one instance. Each level calls the next at `A<T>`
    and at `B<T>`. How many instances does level $i$ have?
  answer: $2^i$
  why: >-
    Each sequence of $i$ wrappers is another type: `A<B<T>>` is not `B<A<T>>`.

mono-two-wrappers-total:
  lesson: monomorphization#growth
  questions: [mono-blowup]
  misconceptions: [last-function-only, main-counted]
  cloze: >-
    In a chain of generic functions entered at one type, each level calls the next at `A<T>` and at
    `B<T>`. Levels $0$ to $n$ have ${{c1::2^{n+1} - 1}}$ instances in all.
  why: That is $1 + 2 + 4 + \dots + 2^n$.

mono-one-wrapper-level:
  lesson: monomorphization#growth
  questions: [mono-blowup]
  misconceptions: [instance-per-call]
  ask: >-
    Level 0 of a chain of generic functions has one instance. Each level calls the next at `T` and
    at `Box<T>`. How many instances does level $i$ have?
  answer: $i + 1$
  why: There are $2^i$ paths, but a type records only how many boxes it has, from $0$ to $i$.

mono-one-wrapper-total:
  lesson: monomorphization#growth
  questions: [mono-blowup]
  misconceptions: [last-function-only]
  cloze: >-
    In a chain of generic functions entered at one type, each level calls the next at `T` and at
    `Box<T>`. Levels $0$ to $n$ have ${{c1::\frac{(n+1)(n+2)}{2}}}$ instances in all.
  why: >-
    That is $1 + 2 + \dots + (n + 1)$: quadratic, not exponential.

mono-parameters-multiply:
  lesson: monomorphization#growth
  questions: [mono-blowup]
  ask: >-
    A generic function has three type parameters, and each is used at four types. At most how many
    instances can it have?
  answer: $4^3 = 64$
  why: The choices multiply. Only the combinations that are used get compiled.

mono-repeated-per-crate:
  lesson: monomorphization#costs
  ask: >-
    Two Rust crates, neither depending on the other, are the only users of a library's `id::<u8>`.
    How many times is that instance compiled?
  answer: Twice, at the least.
  why: >-
    An instance is compiled where it is used. C++ repeats the work in each translation unit
    likewise.

mono-static-calls:
  lesson: monomorphization#costs
  ask: >-
    What kind of call does `x.area()` become in an instance of Rust's `f<T: Shape>(x: T)`?
  answer: A direct call.
  why: The impl is known, so the optimiser can also inline it.

mono-unboxed-data:
  lesson: monomorphization#costs
  ask: How does a Rust `Vec<i32>` hold its elements?
  answer: Side by side in one buffer, four bytes each.
  why: The code for `Vec<i32>` knows the element's size, so nothing needs a box.

mono-price:
  lesson: monomorphization#costs
  cloze: Monomorphization pays for fast code with {{c1::build time}} and {{c2::binary size}}.
  why: Every instance is optimised and emitted separately.

mono-llvm-lines:
  lesson: monomorphization#real-compiler
  ask: >-
    Which Cargo add-on lists each generic function's number of copies, and how much LLVM IR they
    come to?
  answer: >-
    `cargo llvm-lines`
  why: The functions at the top are the ones to split into a thin generic shell and a shared core.

mono-identical-code-folding:
  lesson: monomorphization#costs
  ask: Two instances compile to the same bytes. Which optimisation of the linker keeps only one?
  answer: >-
    Identical code folding: `--icf` in lld and gold.
  why: It saves size, but both have been compiled by then.
