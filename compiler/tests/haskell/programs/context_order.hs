-- The order of an inferred or a derived context is the order in which GHC's solver leaves it.
module ContextOrder where

byClass x y = (show x, x == x, show y)
hinted x y = (x == x, y < y, show x)
localsLast x y = w ++ show (y == y) where w = show x
patternBinding x y = let (u, _) = (succ x, ()) in (u, show y)
listFirst x y = [show (z == z) | z <- [x + x], y < y]
untouched x = let g _ = (show x, x < x, show x) in g ()
touched x = (x, let g _ = (show x, x < x, show x) in g ())

outerGiven :: Show a => a -> Bool
outerGiven x = g 'c' () where g y z = null (show y) && z == z && null (show x)

data Keyed k v = Keyed k v
instance (Eq v, Ord k) => Eq (Keyed k v) where _ == _ = True
instance (Ord k, Show k, Eq v) => Ord (Keyed k v) where compare _ _ = EQ
data Table a b = Table b (Keyed a b) deriving (Eq, Ord)

uses = (byClass 'a' (), hinted 'a' (), localsLast 'a' (), patternBinding 'a' (), listFirst 1 ())
derived = Table () (Keyed 'a' ()) < Table () (Keyed 'b' ())

-- In an instance, unlike under a signature, a given beats a superclass of another.
class Size a where size :: a -> Bool
instance (Ord a, Eq a) => Size [a] where size xs = xs == xs
