-- The class hierarchy again, from almost nothing.
import Prelude (Bool (..), Int, IO, Show, print, (.), ($), (&&), not, id)
import qualified Prelude

data Maybe a = Nothing | Just a deriving Show
data List a = Nil | Cons a (List a) deriving Show
data Ordering = LT | EQ | GT deriving Show

class Eq a where
  (==), (/=) :: a -> a -> Bool
  x /= y = not (x == y)
  x == y = not (x /= y)
infix 4 ==, /=, <=

class (Eq a) => Ord a where
  compare :: a -> a -> Ordering
  (<=) :: a -> a -> Bool
  compare x y | x == y = EQ | x <= y = LT | True = GT
  x <= y = case compare x y of { GT -> False ; _ -> True }

class Functor f where fmap :: (a -> b) -> f a -> f b
class Functor m => Monad m where
  unit :: a -> m a
  bind :: m a -> (a -> m b) -> m b
  join :: m (m a) -> m a
  join mm = mm `bind` id
  bind m f = join (fmap f m)

instance Eq Int where (/=) = (Prelude./=)
instance Ord Int where (<=) = (Prelude.<=)
instance Eq a => Eq (List a) where
  Nil == Nil = True
  Cons x xs == Cons y ys = x == y && xs == ys
  _ == _ = False
instance Ord a => Ord (List a) where
  compare Nil Nil = EQ
  compare Nil _ = LT
  compare _ Nil = GT
  compare (Cons x xs) (Cons y ys) = case compare x y of EQ -> compare xs ys; other -> other

instance Functor Maybe where
  fmap _ Nothing = Nothing
  fmap f (Just x) = Just (f x)
instance Monad Maybe where
  unit = Just
  join (Just m) = m
  join Nothing = Nothing
instance Functor ((->) r) where fmap = (.)
instance Monad ((->) r) where
  unit x _ = x
  bind m f r = f (m r) r

sequence :: Monad m => List (m a) -> m (List a)
sequence Nil = unit Nil
sequence (Cons m ms) = m `bind` \x -> fmap (Cons x) (sequence ms)

one, two :: Int
one = 1
two = 2

main :: IO ()
main = do
  print (compare (Cons one Nil) (Cons two Nil), Cons one Nil <= Nil, Nil /= Cons two Nil)
  print . sequence $ Cons (Just one) (Cons (Just two) Nil)
  print $ sequence (Cons Prelude.succ (Cons (join (Prelude.*)) Nil)) two
