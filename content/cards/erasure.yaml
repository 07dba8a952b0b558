erasure-unbounded:
  lesson: erasure#algorithm
  questions: [erasure-bound]
  misconceptions: [erases-to-argument]
  ask: Java's `static <T> T id(T x)` is only ever called with strings. What is its erased signature?
  answer: >-
    `Object id(Object)`
  why: A method is compiled once, from its declaration. Its callers leave no trace in it.

erasure-bound:
  lesson: erasure#algorithm
  questions: [erasure-bound]
  misconceptions: [erases-to-object]
  ask: In Java, what does `T` erase to, given `<T extends Number>`?
  answer: >-
    `Number`
  why: A variable erases to its bound, so the body can call the bound's methods with no cast.

erasure-leftmost-bound:
  lesson: erasure#algorithm
  questions: [erasure-bound]
  misconceptions: [last-bound-used, all-bounds-kept]
  ask: In Java, what does `T` erase to, given `<T extends Object & Comparable<T>>`?
  answer: >-
    `Object`
  why: Only the leftmost bound counts, even if it says nothing. The JVM has no intersection types.

erasure-second-bound:
  lesson: erasure#casts
  questions: [erasure-bound, erasure-checkcast]
  misconceptions: [all-bounds-kept]
  ask: Given `<T extends Number & Runnable>` and `T x`, what does javac insert for `x.run()`?
  answer: A cast to `Runnable`.
  why: >-
    `x` erases to `Number`, so the other bounds are reached through casts.

erasure-parameterised-type:
  lesson: erasure#algorithm
  questions: [erasure-bound]
  misconceptions: [type-arguments-survive]
  ask: In Java, what does `Map<String, List<T>>` erase to?
  answer: >-
    `Map`
  why: A parameterised type loses all its arguments, closed ones too.

erasure-array:
  lesson: erasure#algorithm
  questions: [erasure-bound]
  misconceptions: [erases-to-object]
  ask: In Java, what does `T[]` erase to, given `<T extends Comparable<T>>`?
  answer: >-
    `Comparable[]`
  why: An array type erases to an array of its element's erasure.

erasure-variable-bound:
  lesson: erasure#algorithm
  questions: [erasure-bound]
  misconceptions: [variable-bound-ignored]
  ask: In Java, what does `U` erase to, given `<T extends Number, U extends T>`?
  answer: >-
    `Number`
  why: Follow the bounds until one is a class or an interface.

erasure-shadowing:
  lesson: erasure#algorithm
  questions: [erasure-bound]
  misconceptions: [shadowing-ignored]
  ask: |
    What is the erased signature of this Java method?
    ```java
    class Box<T extends Number> {
        <T> void put(T x) {}
    }
    ```
  answer: >-
    `void put(Object)`
  why: The method declares a `T` of its own, with no bound, which hides the class's.

erasure-gj:
  lesson: erasure#problem
  ask: From which language, of 1998, does the design of Java's generics come?
  answer: GJ, or Generic Java.
  why: Bracha, Odersky, Stoutamire and Wadler designed it, and defined its translation by erasure.

erasure-why:
  lesson: erasure#problem
  ask: Why did Java's designers choose erasure?
  answer: For compatibility with the existing JVM and libraries.
  why: A generic `List<T>` compiles to the same `List` that old code already uses.

erasure-transtypes:
  lesson: erasure#real-compiler
  ask: Which pass of javac erases types and inserts casts and bridges?
  answer: >-
    `TransTypes`
  why: It runs after type checking. Boxing is added later, by `Lower`.

erasure-descriptor-signature:
  lesson: erasure#real-compiler
  misconceptions: [type-arguments-survive]
  cloze: >-
    In a Java class file, a method's {{c1::descriptor}} holds its erased type, and its
    {{c2::`Signature` attribute}} keeps the generic one.
  why: The JVM links by the erased type. The generic one is for compilers and reflection.

erasure-checkcast:
  lesson: erasure#casts
  questions: [erasure-checkcast]
  misconceptions: [erasure-inserts-nothing]
  ask: >-
    Given `List<String> xs`, which instruction does javac put after the call in `String s =
    xs.get(0);`?
  answer: >-
    `checkcast String`
  why: The erased `get` returns `Object`. The JVM checks the cast when it runs.

erasure-cast-to-context:
  lesson: erasure#casts
  questions: [erasure-checkcast]
  misconceptions: [cast-to-own-type]
  cloze: >-
    The textbook casts an erased result back to its own type. javac casts it to {{c1::the type that
    its context needs}}.
  why: And if the erased type already serves, it inserts nothing.

erasure-cast-to-supertype:
  lesson: erasure#casts
  questions: [erasure-checkcast]
  misconceptions: [cast-to-own-type]
  ask: Given `List<Dog> dogs`, to which type does javac cast in `Animal a = dogs.get(0);`?
  answer: >-
    `Animal`
  why: The variable needs no more than that. The textbook rule would say `Dog`.

erasure-no-cast-needed:
  lesson: erasure#casts
  questions: [erasure-checkcast]
  misconceptions: [cast-to-own-type]
  ask: Given `List<Dog> dogs`, how many casts does javac insert in `Object o = dogs.get(0);`?
  answer: None.
  why: The erased `get` returns `Object`, which is all that the variable needs.

erasure-cast-receiver:
  lesson: erasure#casts
  questions: [erasure-checkcast]
  misconceptions: [erasure-inserts-nothing]
  ask: Given `List<Dog> dogs`, what cast, if any, does javac insert in `dogs.get(0).hashCode()`?
  answer: One to `Dog`.
  why: A receiver is cast to its own static type, even for a method that `Object` has.

erasure-cast-argument:
  lesson: erasure#casts
  questions: [erasure-checkcast]
  misconceptions: [generic-parameter-needs-nothing]
  ask: Given `List<Dog> dogs`, what cast, if any, does javac 17 insert in `dogs.add(dogs.get(0));`?
  answer: One to `Dog`.
  why: The erased `add` would take any object, but javac casts to the parameter's type in this call.

erasure-boxing-call:
  lesson: erasure#boxing
  questions: [erasure-boxing]
  ask: Given `List<Integer> xs`, which call does javac insert in `xs.add(7)`?
  answer: >-
    `Integer.valueOf`
  why: Erased code handles only references, so the `int` is boxed.

erasure-unboxing-call:
  lesson: erasure#boxing
  questions: [erasure-boxing]
  cloze: >-
    Given `List<Integer> xs`, javac compiles `int n = xs.get(0);` to the call, a cast to `Integer`,
    and then a call of {{c1::`intValue`}}.
  why: The cast recovers the wrapper, and unboxing reads the primitive out of it.

erasure-wrapper-passes-through:
  lesson: erasure#boxing
  questions: [erasure-boxing]
  misconceptions: [generic-call-converts]
  ask: >-
    Given `Integer a` and Java's `<T> T id(T x)`, how many boxing and unboxing calls does `Integer b
    = id(a);` need?
  answer: None.
  why: A wrapper is a reference already. It goes in as it is, and needs only a cast on the way out.

erasure-boxing-in-loop:
  lesson: erasure#boxing
  questions: [erasure-boxing]
  misconceptions: [counted-per-run]
  ask: |
    Given `List<Integer> xs`, how many calls of `valueOf` stand in the *bytecode* of this Java loop?
    ```java
    for (int i = 0; i < 9; i++) xs.add(i);
    ```
  answer: One.
  why: The body is compiled once, though it runs nine times.

erasure-concatenation:
  lesson: erasure#boxing
  questions: [erasure-boxing]
  misconceptions: [concatenation-boxes]
  ask: Given `int n`, how many boxing calls does javac emit for `System.out.println("n = " + n)`?
  answer: None.
  why: Concatenation takes a primitive as it is.

erasure-operators-unbox:
  lesson: erasure#boxing
  questions: [erasure-boxing]
  misconceptions: [operators-take-wrappers]
  ask: Given `Integer a, b`, how many unboxing calls does javac emit for `a < b`?
  answer: Two.
  why: The JVM orders only primitives. `a == b` would unbox neither, and compare the references.

erasure-increment-wrapper:
  lesson: erasure#boxing
  questions: [erasure-boxing]
  misconceptions: [wrapper-updated-in-place]
  ask: Given `Integer n`, what does javac make of `n += 1;`?
  answer: >-
    `n = Integer.valueOf(n.intValue() + 1);`
  why: A wrapper never changes. The variable is made to refer to another.

erasure-conditional-unboxes:
  lesson: erasure#boxing
  questions: [erasure-boxing]
  misconceptions: [conditional-converts-once]
  ask: |
    What does the second line of this Java do if `c` is true?
    ```java
    Integer a = null;
    Integer b = c ? a : 0;
    ```
  answer: It throws `NullPointerException`.
  why: One arm is an `int`, so the whole is. `a` is unboxed, only for the result to be boxed again.

erasure-widening-before-boxing:
  lesson: erasure#boxing
  questions: [erasure-boxing, erasure-output]
  misconceptions: [converting-overload-wins]
  ask: A Java class has `f(long)` and `f(Integer)`. Which does `f(1)` call?
  answer: >-
    `f(long)`
  why: javac first looks for an overload that needs no boxing or unboxing.

erasure-bridge-purpose:
  lesson: erasure#bridges
  questions: [erasure-bridge]
  misconceptions: [every-override-bridged]
  cloze: >-
    javac adds a bridge method when an override and the method that it overrides have different
    {{c1::erased parameter or result types}}.
  why: The JVM overrides by name and descriptor, and would see two unrelated methods.

erasure-bridge-signature:
  lesson: erasure#bridges
  questions: [erasure-bridge]
  misconceptions: [bridge-has-own-signature]
  ask: >-
    Java's `Dog implements Comparable<Dog>` declares `int compareTo(Dog)`. What is the signature of
    its bridge?
  answer: >-
    `int compareTo(Object)`
  why: That is the erased signature which callers of `Comparable` ask for.

erasure-bridge-body:
  lesson: erasure#bridges
  questions: [erasure-bridge]
  ask: What does the bridge `compareTo(Object o)` do in Java's `Dog implements Comparable<Dog>`?
  answer: It casts `o` to `Dog`, and calls `compareTo(Dog)`.
  why: A bad argument that came through a raw type therefore fails in the bridge.

erasure-bridge-not-needed:
  lesson: erasure#bridges
  questions: [erasure-bridge]
  misconceptions: [every-override-bridged]
  ask: |
    How many bridges does javac add to this class?
    ```java
    class Bin<T> implements Consumer<T> {
        public void accept(T x) {}
    }
    ```
  answer: None.
  why: Both methods erase to `void accept(Object)`, so the JVM sees the override by itself.

erasure-bridge-for-result:
  lesson: erasure#bridges
  questions: [erasure-bridge]
  misconceptions: [result-needs-no-bridge]
  ask: >-
    Java's `Name implements Supplier<String>` declares `String get()`. What bridge, if any, does it
    get?
  answer: >-
    `Object get()`
  why: The result type is part of a descriptor, so the JVM takes these for two methods.

erasure-bridge-again:
  lesson: erasure#bridges
  questions: [erasure-bridge]
  misconceptions: [bridge-inherited]
  ask: >-
    `Dog implements Comparable<Dog>`, and both it and its subclass `Puppy` declare `compareTo(Dog)`.
    Where does javac put a bridge?
  answer: In both classes.
  why: >-
    javac bridges each class that overrides the method, although the inherited bridge would have
    served.

erasure-bridge-inherited-method:
  lesson: erasure#bridges
  questions: [erasure-bridge]
  misconceptions: [bridge-needs-declaration]
  ask: |
    Which of these Java classes gets the bridge `Object get()`?
    ```java
    class Base {
        public String get() { return ""; }
    }
    class Sub extends Base
        implements Supplier<String> {}
    ```
  answer: >-
    `Sub`
  why: >-
    `Base` knows nothing of the interface, so the class that brings the two together needs it.

erasure-overload-static:
  lesson: erasure#example
  questions: [erasure-output]
  misconceptions: [overload-by-class, erases-to-argument]
  ask: |
    A Java class has `show(Object)` and `show(String)`. Which does `pass("hi")` reach?
    ```java
    <T> void pass(T x) { show(x); }
    ```
  answer: >-
    `show(Object)`
  why: The overload is picked once, at compile time, when all that is known of `x` is its bound.

erasure-override-dynamic:
  lesson: erasure#example
  questions: [erasure-output]
  misconceptions: [override-by-static-type]
  ask: >-
    Java's `<T> String text(T x)` returns `x.toString()`. It is given a `Dog`, which overrides
    `toString`. Whose method runs?
  answer: >-
    `Dog`'s.
  why: Erasure changes static types. An object keeps its class, and a virtual call goes by that.

erasure-cast-guarantee:
  lesson: erasure#correctness
  cloze: >-
    The casts that erasure inserts are meant never to fail, provided that the program compiles with
    no {{c1::unchecked warnings}}.
  why: >-
    The type checker has already proved what each cast tests. Raw types and unchecked casts get
    round that proof.

erasure-featherweight:
  lesson: erasure#correctness
  ask: For which small model of generic Java did Igarashi, Pierce and Wadler prove erasure correct?
  answer: Featherweight GJ.
  why: It keeps classes, methods, fields, casts and generics, and has no assignment.

erasure-simulation:
  lesson: erasure#correctness
  ask: >-
    By what kind of argument is erasure shown to preserve the behaviour of a Featherweight GJ
    program?
  answer: >-
    A simulation: the erased program matches the original's steps, up to inserted casts.
  why: >-
    So a run that gives a value still gives that value, erased, and no inserted cast fails on the
    way.

erasure-java-unsound:
  lesson: erasure#correctness
  ask: >-
    Amin and Tate showed in 2016 that full Java can throw `ClassCastException` with no cast or
    warning in the source. Which value makes their trick work?
  answer: >-
    `null`
  why: >-
    It inhabits a wildcard type whose bounds no real type meets, and the checker trusts those
    bounds.

erasure-heap-pollution:
  lesson: erasure#limits
  questions: [erasure-output]
  misconceptions: [pollution-fails-at-write]
  ask: >-
    What is it called when a Java variable of type `List<String>` refers to a list that holds an
    `Integer`?
  answer: Heap pollution.
  why: The list does not know its type argument, so it cannot refuse the element.

erasure-pollution-fails-late:
  lesson: erasure#limits
  questions: [erasure-output]
  misconceptions: [pollution-fails-at-write]
  ask: |
    Given an empty `ArrayList<String> xs`, which line of this Java throws?
    ```java
    ((List) xs).add(1);
    Object o = xs.get(0);
    String s = xs.get(0);
    ```
  answer: The third.
  why: Only there does javac insert a cast to `String`.

erasure-unchecked-cast:
  lesson: erasure#limits
  questions: [erasure-output]
  misconceptions: [pollution-fails-at-write]
  ask: |
    Where does Java's `String s = as(42);` throw?
    ```java
    <T> T as(Object o) { return (T) o; }
    ```
  answer: In the caller, after `as` has returned.
  why: >-
    `(T)` checks only the bound, here `Object`. The cast that fails is the one inserted for `s`.

erasure-no-primitives:
  lesson: erasure#limits
  ask: Why does erasure rule out `List<int>` in Java?
  answer: >-
    `T` erases to a reference type, and an `int` is no reference.
  why: The one compiled body moves references, so the program must use `Integer`.

erasure-no-generic-array:
  lesson: erasure#limits
  ask: Why does Java refuse `new T[n]`?
  answer: An array needs its element type at run time, and `T` is gone by then.
  why: Every store into an array of references is checked against that type.

erasure-no-type-test:
  lesson: erasure#limits
  misconceptions: [type-arguments-survive]
  ask: Given `Object o`, why does Java refuse `o instanceof List<String>`?
  answer: An object does not record its type arguments.
  why: All `ArrayList`s have the same class. Only `List<?>` can be tested.

erasure-overload-clash:
  lesson: erasure#limits
  misconceptions: [type-arguments-survive]
  ask: Why can a Java class not have both `void f(List<String>)` and `void f(List<Integer>)`?
  answer: They have the same erasure, `f(List)`.
  why: A class file can hold only one method for each name and descriptor.

erasure-list-of-boxes:
  lesson: erasure#costs
  ask: >-
    A Java `ArrayList<Integer>` is filled with $n$ distinct large numbers. How many objects does it
    hold besides its array?
  answer: $n$, a box for each.
  why: >-
    Each must be allocated and later collected. By default, `valueOf` shares boxes only from −128 to
    127.

erasure-locality:
  lesson: erasure#costs
  ask: >-
    Nothing is allocated while a list of boxed integers is summed. Why can it still be far slower
    than a flat array?
  answer: Poor locality.
  why: >-
    Each element is a pointer to follow, and the box may lie anywhere in the heap, out of the cache.

ocaml-one-word:
  lesson: erasure#uniform-representation
  cloze: >-
    OCaml compiles a polymorphic function once, because every value that it is passed takes
    {{c1::one machine word}}.
  why: That is either an immediate integer or a pointer to a block.

ocaml-tagged-integers:
  lesson: erasure#uniform-representation
  ask: Why does OCaml's `int` have only 63 bits on a 64-bit machine?
  answer: One bit is a tag that tells an integer from a pointer.
  why: The integer $n$ is stored as $2n + 1$, so the collector needs no types to pass over it.

ocaml-boxed-floats:
  lesson: erasure#uniform-representation
  ask: How is an OCaml `float` or `int64` passed to a polymorphic function?
  answer: Boxed, as a pointer to a block.
  why: It needs all 64 bits, which leaves none for the tag.

ocaml-passes-operations:
  lesson: erasure#uniform-representation
  ask: An OCaml function over `'a list` is to print the elements. How does it get the code for that?
  answer: The caller passes a printing function.
  why: >-
    A uniform representation lets a body move any value, but brings none of its type's operations.

typescript-inserts-nothing:
  lesson: erasure#uniform-representation
  ask: What run-time check does TypeScript's compiler emit for `x as string`?
  answer: >-
    None: the JavaScript is just `x`.
  why: It deletes types and interfaces, and inserts no casts, since JavaScript needs none.
