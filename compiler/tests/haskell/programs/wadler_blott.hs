-- Overloaded arithmetic and equality, and beside them the same with explicit dictionaries.
import Prelude hiding (Eq (..), Num (..))
import qualified Prelude as P

infix 4 ==
infixl 6 +
infixl 7 *

class Eq a where
  (==) :: a -> a -> Bool

class Eq a => Num a where
  (+), (*) :: a -> a -> a
  negate   :: a -> a

instance Eq Int where (==) = (P.==)
instance Eq Char where (==) = (P.==)
instance Eq Double where x == y = x P.== y

instance Num Int where { (+) = (P.+); (*) = (P.*); negate = P.negate }
instance Num Double where { (+) = (P.+); (*) = (P.*); negate x = 0 P.- x }

instance (Eq a, Eq b) => Eq (a,b) where
  (u,v) == (x,y) = (u == x) && (v == y)

instance Eq a => Eq [a] where
  []     == []     = True
  (x:xs) == (y:ys) = x == y && xs == ys
  _      == _      = False

data Set a = MkSet [a]

instance Eq a => Eq (Set a) where
  MkSet xs == MkSet ys = and (map (member xs) ys) && and (map (member ys) xs)

member :: Eq a => [a] -> a -> Bool
member []     y = False
member (x:xs) y = (x == y) || member xs y

square :: Num a => a -> a
square x = x * x

squares (x, y, z) = (square x, square y, square z)

memsq xs x = member xs (square x)

data NumD a = NumDict (a -> a -> a) (a -> a -> a) (a -> a)

mul (NumDict _ m _) = m

square' :: NumD a -> a -> a
square' numDa x = mul numDa x x

main = do
  print (squares (3 :: Int, 1.5 :: Double, negate 4 :: Int))
  print (memsq [1, 4, 9] (2 :: Int), member ["Haskell", "Alonzo"] "Moses")
  print (MkSet [('a', "x")] == MkSet [('a', "x"), ('a', "x")])
  print (square' (NumDict (+) (*) negate) (7 :: Int))
