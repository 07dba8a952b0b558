models-bounds-foreseen:
  lesson: dictionary-passing#models
  ask: In Java, who must act for a class to meet the bound `T extends Comparable<T>`?
  answer: The author of the class.
  why: Supertypes are fixed where a class is declared, so the need must have been foreseen.

models-adapter:
  lesson: dictionary-passing#models
  ask: >-
    An adapter makes another's class meet an interface. What does that cost for a collection of $n$
    objects?
  answer: $n$ wrapper objects.
  why: The operations travel with each value, so each needs its own wrapper.

models-concept-pattern:
  lesson: dictionary-passing#models
  ask: >-
    What is the pattern of passing a type's operations as a separate object, as in Java's
    `sort(list, comparator)`?
  answer: The concept pattern.
  why: >-
    It is dictionary passing by hand: one object serves all the elements.

models-scala-implicits:
  lesson: dictionary-passing#models
  ask: Which feature of Scala has the compiler find and pass an object such as an `Ordering[T]`?
  answer: Implicit parameters, written with `using` in Scala 3.
  why: The argument is picked by its type, and the caller may still pass another.

models-genus-model:
  lesson: dictionary-passing#models
  cloze: >-
    In Genus, a constraint lists operations on types, and a {{c1::model}} says how particular types
    provide them.
  why: >-
    They correspond to Haskell's classes and instances, but a type may have several for one
    constraint.

models-natural:
  lesson: dictionary-passing#models
  ask: >-
    In Genus, a type's own methods already match a constraint. What is the model that it gets
    called?
  answer: Its natural model.
  why: It needs no declaration. A named model gives another way to meet the constraint.

models-in-types:
  lesson: dictionary-passing#models
  ask: Why does Genus make the model part of a type, as in `Set[int with M]`?
  answer: So that sets which use different models cannot be mixed up.
  why: Two Java `TreeSet<String>`s have the same type, whatever their comparators.

models-reify:
  lesson: dictionary-passing#models
  ask: Why can generic Genus code make an unboxed array of `T`, when erased Java cannot?
  answer: The model that it is passed at run time also stands for the type.
  why: So type arguments are reified, and a `T[]` at `int` is an `int[]`.

models-in-field:
  lesson: dictionary-passing#models
  ask: What does it cost for an object of a generic class to keep its model in a field?
  answer: A word in every object.
  why: >-
    The alternative is to merge the model's operations into the dispatch vector, which the object
    points to already.

models-in-dispatch-vector:
  lesson: dictionary-passing#models
  ask: >-
    A generic class merges its model into its dispatch vector, so each model needs a vector of its
    own. How does a constructor find the right one?
  answer: In a table keyed by the model.
  why: Objects made with the same model then share one vector, and need no extra field.
