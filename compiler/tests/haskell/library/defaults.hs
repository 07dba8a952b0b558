-- Instances with the fewest methods, whose results spell out the calls that the library makes.
import Control.Applicative
import Control.Monad
import Data.Foldable
import Data.Functor
import Data.List
import Data.Semigroup
import Data.Traversable

newtype Term a = Term String

term :: String -> [Term a] -> Term b
term name parts = Term ("(" ++ unwords (name : map show parts) ++ ")")

cast :: Term a -> Term b
cast (Term text) = Term text

instance Show (Term a) where
  show (Term text) = text

instance Eq (Term a) where
  Term x == Term y = x == y

instance Ord (Term a) where
  compare (Term x) (Term y) = compare x y
  max x y = term "max" [x, y]
  min x y = term "min" [x, y]

instance Num (Term a) where
  x + y = term "+" [x, y]
  x * y = term "*" [x, y]
  negate x = term "negate" [x]
  abs x = term "abs" [x]
  signum x = term "signum" [x]
  fromInteger = Term . show

instance Fractional (Term a) where
  recip x = term "recip" [x]
  fromRational = Term . show

instance Floating (Term a) where
  pi = Term "pi"
  exp x = term "exp" [x]
  log x = term "log" [x]
  sin x = term "sin" [x]
  cos x = term "cos" [x]
  sinh x = term "sinh" [x]
  cosh x = term "cosh" [x]
  asin = id
  acos = id
  atan = id
  asinh = id
  acosh = id
  atanh = id

instance Semigroup (Term a) where
  x <> y = term "<>" [x, y]

instance Monoid (Term a) where
  mempty = Term "mempty"
  mappend x y = term "mappend" [x, y]

instance Functor Term where
  fmap _ x = term "fmap" [x]

instance Applicative Term where
  pure _ = Term "pure"
  f <*> x = term "<*>" [cast f, x]

instance Monad Term where
  x >>= next = term ">>=" [cast x, next undefined]
  return _ = Term "return"

instance Alternative Term where
  empty = Term "empty"
  x <|> y = term "<|>" [x, y]

instance MonadPlus Term

data Tree a = Leaf | Node (Tree a) a (Tree a) deriving (Show)

instance Functor Tree where
  fmap f = head . traverse (pure . f)

instance Foldable Tree where
  foldMap _ Leaf = mempty
  foldMap f (Node left x right) = foldMap f left <> f x <> foldMap f right

instance Traversable Tree where
  traverse _ Leaf = pure Leaf
  traverse f (Node left x right) = Node <$> traverse f left <*> f x <*> traverse f right

-- Its two folds disagree, which shows the one that is used.
data Pair a = Pair a a

instance Foldable Pair where
  foldr f end (Pair x y) = f x (f y end)
  foldMap f (Pair x y) = f y <> f x

newtype Whole = Whole Int deriving (Eq, Ord, Show)

instance Num Whole where
  Whole x + Whole y = Whole (x + y)
  Whole x - Whole y = Whole (x - y)
  Whole x * Whole y = Whole (x * y)
  abs (Whole x) = Whole (abs x)
  signum (Whole x) = Whole (signum x)
  fromInteger = Whole . fromInteger

instance Real Whole where
  toRational (Whole x) = toRational x

instance Enum Whole where
  toEnum = Whole
  fromEnum (Whole x) = x

instance Integral Whole where
  quotRem (Whole x) (Whole y) = (Whole (quot x y), Whole (rem x y))
  toInteger (Whole x) = toInteger x

newtype Part = Part Double deriving (Eq, Ord)

instance Num Part where
  Part x + Part y = Part (x + y)
  Part x * Part y = Part (x * y)
  negate (Part x) = Part (negate x)
  abs (Part x) = Part (abs x)
  signum (Part x) = Part (signum x)
  fromInteger = Part . fromInteger

instance Real Part where
  toRational (Part x) = toRational x

instance Fractional Part where
  Part x / Part y = Part (x / y)
  fromRational = Part . fromRational

instance RealFrac Part where
  properFraction (Part x) = fmap Part (properFraction x)

a, b, c :: Term ()
a = Term "a"
b = Term "b"
c = Term "c"

folds :: Foldable t => t (Term ()) -> IO ()
folds xs = do
  print [fold xs, foldMap id xs, foldMap' id xs, foldr (+) 0 xs, foldr' (+) 0 xs, foldl (+) 0 xs]
  print [foldl' (+) 0 xs]
  print [foldr1 (+) xs, foldl1 (+) xs, sum xs, product xs, maximum xs, minimum xs]
  print [maximumBy (\_ _ -> EQ) xs, minimumBy (\_ _ -> EQ) xs]
  print (toList xs, null xs, length xs, elem b xs, find (const True) xs, concatMap show xs)
  print (all (== a) xs, any (== a) xs)
  print [traverse_ id xs, for_ xs id, sequenceA_ xs, mapM_ id xs, forM_ xs id, sequence_ xs]
  print [asum xs, msum xs]
  print [foldM (const id) () xs, foldlM (const id) () xs, foldM_ (const id) () xs]
  print [foldrM const () xs]

traversals :: Traversable t => t (Term ()) -> [Term (t ())]
traversals xs = [traverse id xs, sequenceA xs, mapM id xs, sequence xs, for xs id, forM xs id]

main :: IO ()
main = do
  print [a - b, a / b, subtract a b, a ^ 0, a ^ 1, a ^ 6, a ^ 7, a ^^ (-2), fromIntegral (Whole 2)]
  print [realToFrac (Part 0.5)]
  print [sqrt a, a ** b, logBase a b, tan a, tanh a]
  print [mconcat [a, b], stimes 1 a, stimes 6 a, stimes 7 a]
  print [() <$ a, a $> (), void a, id <$> a, a <&> id, liftA id a, liftA2 const a b]
  print [liftA3 (\_ _ _ -> ()) a b c, a *> b, a <* b, a <**> cast b]
  print [a >> b, const b =<< a, (const a >=> const b) (), (const a <=< const b) (), liftM id a]
  print [liftM2 const a b, liftM3 (\_ _ _ -> ()) a b c, ap (cast a) b]
  print [when False a, unless False a, guard True, guard False, mzero, mplus a b]
  print [mfilter (const True) a, cast (optional a), replicateM_ 2 a]
  print [replicateM 2 a, filterM (const (cast a)) [()], zipWithM const [a, b] "xy"]
  print [cast (zipWithM_ const [a, b] "xy")]
  let tree = Node (Node Leaf a Leaf) b (Node Leaf c Leaf)
  folds [a, b, c] >> folds tree >> folds (Pair a b) >> folds (Just a) >> folds (Right a) >> folds ((), a)
  print (traversals [a, b], traversals tree, traversals (Just a), traversals (Right a))
  print (traversals ((), a))
  print (mapAccumL (\s x -> (s + x, s)) 0 tree, mapAccumR (\s x -> (s + x, s)) 0 tree)
  print [(divMod x y, [f x y | f <- [div, mod, quot, rem, gcd, lcm]], even x) | x <- [7, -7], y <- [2, Whole (-2)]]
  print (succ (Whole 1), pred (Whole 1), take 2 [Whole 1 ..], take 2 [Whole 1, 3 ..])
  print ([Whole 1 .. 2], [Whole 5, 3 .. 1])
  print [[truncate x, round x, ceiling x, floor x] | x <- [2.5, 3.5, -2.5, -2.7, 2.2, recip (Part 2)]]
