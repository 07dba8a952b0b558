-- Superclasses of the givens are searched depth first, left to right, before the givens themselves.
module SuperclassSearch where

class Base a where base :: a -> Int
class Base a => West a
class Base a => East a
class (West a, East a) => Top a
class (Top a, Base a) => Summit a

diamond :: Top a => a -> Int
diamond = base

longWayFirst :: (Top a, East a) => a -> Int
longWayFirst = base

shortWayFirst :: (East a, Top a) => a -> Int
shortWayFirst = base

notTheShortest :: Summit a => a -> Int
notTheShortest = base

notTheDirect :: (Base a, Summit a) => a -> Int
notTheDirect = base

twice :: (Eq a, Eq a) => a -> Bool
twice x = x == x

numbers :: (Integral a, Ord a) => a -> Bool
numbers x = x + x < x || succ x == x

monadic :: (Functor m, Monad m) => m a -> m ()
monadic m = fmap (const ()) m *> pure ()

outer :: Ord a => a -> Bool
outer x = inner 'c'
  where
    inner :: Ord b => b -> Bool
    inner y = x == x && y == y
