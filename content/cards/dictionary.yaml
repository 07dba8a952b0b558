dictionary-class:
  lesson: dictionary-passing#algorithm
  questions: [dictionary-translation]
  cloze: Under dictionary passing, a class declaration becomes {{c1::a record type}}.
  why: It has a field for each method.

dictionary-instance:
  lesson: dictionary-passing#algorithm
  questions: [dictionary-translation]
  cloze: >-
    Under dictionary passing, an instance with no context, such as `Eq Int`, becomes {{c1::a record
    of that type's methods}}.
  why: That value is the dictionary. One serves the whole program.

dictionary-constraint:
  lesson: dictionary-passing#algorithm
  questions: [dictionary-translation]
  cloze: >-
    Under dictionary passing, the constraint in `Eq a => a -> Bool` becomes {{c1::an extra
    argument}}.
  why: In effect `=>` turns into `->`, and the compiler writes the argument at each call.

dictionary-method:
  lesson: dictionary-passing#algorithm
  questions: [dictionary-translation]
  cloze: >-
    Under dictionary passing, the use of a method such as `==` becomes {{c1::the selection of a
    field from a dictionary}}.
  why: >-
    `x == y` turns into `(==) d x y`, where `(==)` takes the function out of `d`.

dictionary-origin:
  lesson: dictionary-passing#problem
  ask: Who introduced type classes and their translation to dictionaries, in 1989?
  answer: Philip Wadler and Stephen Blott.
  why: The paper is "How to make ad-hoc polymorphism less ad hoc".

dictionary-per-constraint:
  lesson: dictionary-passing#algorithm
  questions: [dictionary-translation]
  misconceptions: [parameter-per-variable]
  ask: |
    How many dictionaries does this Haskell function take, unoptimised?
    ```haskell
    f :: (Eq a, Show a) => a -> b -> String
    ```
  answer: Two, both for `a`.
  why: There is one for each constraint. `b` has no constraint, and so no dictionary.

dictionary-order:
  lesson: dictionary-passing#algorithm
  questions: [dictionary-translation, ghc-dfun]
  misconceptions: [context-in-type-order]
  ask: |
    In GHC's Core, which dictionary does this function take first?
    ```haskell
    f :: (Show b, Eq a) => a -> b -> String
    ```
  answer: The one for `Show b`.
  why: They go in the order in which the context is written.

dictionary-dfun:
  lesson: dictionary-passing#instances
  questions: [ghc-dfun]
  misconceptions: [instance-takes-nothing]
  ask: What does Haskell's `instance Eq a => Eq [a]` become under dictionary passing?
  answer: A function from the dictionary for `Eq a` to the one for `Eq [a]`.
  why: GHC calls it a dictionary function, or dfun.

dictionary-nested-list:
  lesson: dictionary-passing#instances
  questions: [ghc-dfun]
  misconceptions: [instance-per-type]
  ask: Which dictionary does GHC 9.0 build for `Eq [[Int]]`, unoptimised?
  answer: >-
    `$fEq[] ($fEq[] $fEqInt)`
  why: No instance is declared for `[[Int]]`. The one for lists is applied twice.

dictionary-nesting-order:
  lesson: dictionary-passing#instances
  questions: [ghc-dfun]
  misconceptions: [nesting-reversed]
  ask: Which dictionary does GHC 9.0 build for `Eq (Maybe [Bool])`, unoptimised?
  answer: >-
    `$fEqMaybe ($fEq[] $fEqBool)`
  why: It nests as the type does, with the outermost constructor's instance outermost.

dictionary-string:
  lesson: dictionary-passing#instances
  questions: [ghc-dfun]
  misconceptions: [synonym-has-instance]
  ask: Which dictionary does GHC 9.0 build for `Eq String`, unoptimised?
  answer: >-
    `$fEq[] $fEqChar`
  why: >-
    `String` is only another name for `[Char]`.

dictionary-container:
  lesson: dictionary-passing#instances
  questions: [dictionary-translation, ghc-dfun]
  misconceptions: [element-dictionary-serves]
  ask: >-
    A Haskell function has `$dEq` for `Eq a`, and compares two values of type `Maybe a`. Which
    dictionary does GHC give to `==`?
  answer: >-
    `$fEqMaybe $dEq`
  why: >-
    `$dEq` can compare only the contents. The instance builds the container's dictionary from it.

dictionary-instance-context:
  lesson: dictionary-passing#instances
  questions: [ghc-dfun]
  misconceptions: [context-is-own-class]
  ask: |
    Which dictionary does GHC build for `Size (Set Int)`, given this instance?
    ```haskell
    instance Ord a => Size (Set a)
    ```
  answer: >-
    `$fSizeSet $fOrdInt`
  why: A dfun takes what its context lists, which need not be its own class.

dictionary-superclass-field:
  lesson: dictionary-passing#superclasses
  questions: [dictionary-translation]
  misconceptions: [subclass-dictionary-serves]
  cloze: >-
    Under dictionary passing, the superclass in `class Eq a => Ord a` becomes {{c1::a field of the
    `Ord` dictionary}}.
  why: Dictionaries have no subtyping. One for `Ord a` is not one for `Eq a`, but it holds one.

dictionary-superclass-no-argument:
  lesson: dictionary-passing#superclasses
  questions: [dictionary-translation]
  misconceptions: [superclass-is-parameter]
  ask: |
    How many dictionaries does this Haskell function take, unoptimised?
    ```haskell
    f :: Ord a => a -> a -> Bool
    f x y = x == y || x < y
    ```
  answer: One, for `Ord a`.
  why: The dictionary for `Eq a` is selected from it.

dictionary-superclass-selector:
  lesson: dictionary-passing#superclasses
  questions: [dictionary-translation, ghc-dfun]
  misconceptions: [subclass-dictionary-serves]
  ask: In GHC's Core, what does `$p1Ord` do?
  answer: It selects the first superclass, `Eq`, from a dictionary for `Ord`.
  why: >-
    `$p2` before a class's name selects its second superclass, and so on.

dictionary-superclass-then-instance:
  lesson: dictionary-passing#superclasses
  questions: [ghc-dfun]
  misconceptions: [subclass-dictionary-serves, element-dictionary-serves]
  ask: Given `$dOrd` for `Ord a`, which dictionary does GHC 9.0 build for `Eq [a]`?
  answer: >-
    `$fEq[] ($p1Ord $dOrd)`
  why: The list instance needs `Eq a`, which is the superclass of what is given.

dictionary-superclass-overrides:
  lesson: dictionary-passing#superclasses
  questions: [dictionary-output]
  misconceptions: [superclass-gives-defaults]
  ask: >-
    In Haskell, `Named` is a superclass of `Pet`, and `Dog` overrides `Named`'s default `name`.
    Which `name` does a function with only `Pet a` call on a `Dog`?
  answer: >-
    `Dog`'s.
  why: The superclass field holds `Dog`'s own dictionary for `Named`.

dictionary-holds-override:
  lesson: dictionary-passing#example
  questions: [dictionary-output]
  misconceptions: [constraint-picks-default]
  ask: >-
    A Haskell class gives `name` a default, and `instance Pet Dog` overrides it. Which one does `f
    :: Pet a => a -> String` call on a `Dog`?
  answer: The override.
  why: >-
    `f` uses whatever is in the dictionary that it was passed.

dictionary-default-method:
  lesson: dictionary-passing#example
  questions: [dictionary-output]
  misconceptions: [default-keeps-to-defaults]
  ask: >-
    A Haskell class's default `greet` calls `name`. The instance for `Dog` overrides only `name`.
    Which `name` does `greet` reach for a `Dog`?
  answer: >-
    `Dog`'s.
  why: A default method is a function of the dictionary, and takes the other methods from it.

dictionary-omitted-method:
  lesson: dictionary-passing#instances
  questions: [dictionary-output]
  misconceptions: [instance-inherits-from-contents]
  ask: |
    In Haskell, `Dog` overrides the default `name` of the class `Pet`. Which `name` does a `[Dog]` get, given this empty instance?
    ```haskell
    instance Pet a => Pet [a]
    ```
  answer: The class's default.
  why: What an instance leaves out comes from the class, never from the dictionary in its context.

dictionary-result-type:
  lesson: dictionary-passing#example
  questions: [dictionary-output]
  misconceptions: [result-type-ignored]
  ask: >-
    Haskell's `minBound :: Bounded a => a` has no argument to look at. What picks its instance?
  answer: The type that its result must have.
  why: A dictionary travels apart from any value, so none is needed to find it.

dictionary-default-integer:
  lesson: dictionary-passing#example
  questions: [dictionary-output]
  misconceptions: [numbers-default-to-double]
  ask: Which type does Haskell pick for the numbers in `print (2 + 3)`?
  answer: >-
    `Integer`
  why: Some dictionary must be passed. Defaulting tries `Integer` first, and then `Double`.

dictionary-default-double:
  lesson: dictionary-passing#example
  questions: [dictionary-output]
  misconceptions: [numbers-default-to-integer]
  ask: What does Haskell's `print (6 / 3)` print?
  answer: >-
    `2.0`
  why: >-
    `/` needs `Fractional`, which `Integer` is not, so the type defaults to `Double`.

dictionary-preserves-typing:
  lesson: dictionary-passing#correctness
  ask: >-
    The dictionary translation turns a well-typed program into a well-typed one. On what does the
    proof do its induction?
  answer: The typing derivation.
  why: Each typing rule comes with the term that it produces, so there is a case for each rule.

dictionary-coherence:
  lesson: dictionary-passing#correctness
  ask: >-
    What is the property that all typing derivations of a program translate to programs with the
    same meaning?
  answer: Coherence.
  why: The compiler picks the dictionaries, so its choices must not show in the result.

dictionary-no-overlap:
  lesson: dictionary-passing#correctness
  ask: Why does standard Haskell forbid two instances that match the same constraint?
  answer: The program's meaning would depend on which dictionary was picked.
  why: A set built with one ordering might then be searched with another.

core-type-argument:
  lesson: dictionary-passing#real-compiler
  ask: In GHC's Core, what is the `@Int` in `f @Int $fNumInt x`?
  answer: A type argument.
  why: It is erased before the program runs. The dictionary after it is a real value.

core-dictionary-variable:
  lesson: dictionary-passing#real-compiler
  questions: [dictionary-translation]
  ask: In GHC's Core, what does a name such as `$dNum` stand for?
  answer: A variable that holds a dictionary for `Num`.
  why: It is a function's parameter, or a binding that the constraint solver made.

core-instance-name:
  lesson: dictionary-passing#real-compiler
  questions: [ghc-dfun]
  ask: What name does GHC give to the dictionary of `instance Num Int`?
  answer: >-
    `$fNumInt`
  why: That is `$f`, then the class, then the type's outermost constructor.

core-foldable:
  lesson: dictionary-passing#real-compiler
  questions: [ghc-dfun]
  ask: Why does GHC 9.0 pass `$fFoldable[]` when `length` is applied to a list?
  answer: >-
    `length` is a method of the class `Foldable`.
  why: The dictionary is for the list constructor itself, whatever the elements are.

dictionary-specialisation:
  lesson: dictionary-passing#costs
  tags: [monomorphization]
  ask: >-
    Which optimisation of GHC removes a dictionary argument by copying the function for one
    instance?
  answer: Specialisation.
  why: >-
    The methods become known calls, which can be inlined. Where it cannot be done, the shared body
    still works.

dictionary-worker-wrapper:
  lesson: dictionary-passing#costs
  ask: >-
    Which of GHC's transformations can leave a Haskell function taking only the methods that it
    uses, in place of the whole dictionary?
  answer: The worker/wrapper split.
  why: >-
    The wrapper takes the record apart, and the worker is passed the fields. Whether GHC does so
    depends on its version and flags.

dictionary-indirect-call:
  lesson: dictionary-passing#costs
  ask: What does a call of a method cost in unspecialised dictionary-passing code?
  answer: A load from the dictionary, and an indirect call.
  why: The callee is unknown, so it cannot be inlined either.

dictionary-separate-compilation:
  lesson: dictionary-passing#costs
  ask: >-
    Why does a constrained Haskell function need no recompiling to work on a type that is declared
    later?
  answer: All that it needs of the type arrives in a dictionary.
  why: Values have a uniform representation, so the one body serves.

dictionary-recursion-builds:
  lesson: dictionary-passing#polymorphic-recursion
  questions: [dictionary-output]
  misconceptions: [recursion-keeps-dictionary]
  ask: |
    `nest` is given `$dShow`. Which dictionary does GHC 9.0 pass in the recursive call?
    ```haskell
    nest :: Show a => Int -> a -> String
    nest 0 x = show x
    nest n x = nest (n - 1) [x]
    ```
  answer: >-
    `$fShow[] $dShow`
  why: The call is at `[a]`, so each turn builds a new dictionary from the last.

dictionary-unbounded:
  lesson: dictionary-passing#polymorphic-recursion
  misconceptions: [recursion-keeps-dictionary]
  ask: >-
    Which kind of function can keep a Haskell compiler from building all of a program's dictionaries
    in advance?
  answer: A polymorphically recursive one.
  why: How deeply its types nest may depend on the input, so they are instantiated at run time.

dictionary-recursion-signature:
  lesson: dictionary-passing#polymorphic-recursion
  ask: >-
    What must the programmer write before Haskell accepts a function that calls itself at a
    different type?
  answer: Its type signature.
  why: >-
    Inference for polymorphic recursion is undecidable, so without one the recursive calls must be
    at the same type.
