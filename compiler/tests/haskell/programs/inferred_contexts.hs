-- An inferred context is reduced to type variables, and leaves out what a superclass supplies.
module InferredContexts where

showThenCompare x y = show x ++ (if y == y then "" else "?")
compareThenShow x y = if y == y then show x else "?"
inLists x = [x] == [x]
underOrd x = x == x && x < x
both x = show (x + 1)
twoOfAKind x y = show y ++ show x
average xs = sum xs / fromIntegral (length xs)
clamp low high = \x -> max low (min high x)

uses = (showThenCompare () 'c', compareThenShow () 'c', inLists True, underOrd "", both 1.5)
more = (twoOfAKind 'c' (), average [1, 2], clamp 'a' 'z' 'q')
