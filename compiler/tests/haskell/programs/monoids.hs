import Prelude hiding (Semigroup(..), Monoid(..), foldMap)

class Semigroup a where
  infixr 6 <>
  (<>) :: a -> a -> a

class Semigroup a => Monoid a where
  mempty  :: a
  mconcat :: [a] -> a
  mconcat = foldr (<>) mempty

newtype Sum a     = Sum     { getSum :: a }     deriving (Eq, Show)
newtype Product a = Product { getProduct :: a } deriving (Eq, Show)
newtype Endo a    = Endo    { appEndo :: a -> a }
newtype Max a     = Max a                       deriving Show

instance Num a => Semigroup (Sum a)     where Sum x <> Sum y = Sum $ x + y
instance Num a => Monoid (Sum a)        where mempty = Sum 0
instance Num a => Semigroup (Product a) where Product x <> Product y = Product $ x * y
instance Num a => Monoid (Product a)    where mempty = Product 1
instance Semigroup (Endo a)             where Endo f <> Endo g = Endo (f . g)
instance Monoid (Endo a)                where mempty = Endo id
instance Ord a => Semigroup (Max a)     where (Max x) <> (Max y) = Max (x `max` y)
instance Semigroup [a]                  where (<>) = (++)
instance Monoid [a]                     where mempty = []

instance Semigroup a => Semigroup (Maybe a) where
  Nothing <> m = m
  m <> Nothing = m
  Just x <> Just y = Just (x <> y)
instance Semigroup a => Monoid (Maybe a) where mempty = Nothing

instance (Semigroup a, Semigroup b) => Semigroup (a, b) where
  (a, b) <> (c, d) = (a <> c, b <> d)
instance (Monoid a, Monoid b) => Monoid (a, b) where mempty = (mempty, mempty)

instance Semigroup b => Semigroup (a -> b) where (f <> g) x = f x <> g x
instance Monoid b => Monoid (a -> b) where mempty _ = mempty

foldMap :: Monoid m => (a -> m) -> [a] -> m
foldMap f = mconcat . map f

times :: Monoid m => Int -> m -> m
times n x | n == 0 = mempty
          | even n = let h = times (n `div` 2) x in h <> h
          | odd n  = x <> times (n - 1) x

main :: IO ()
main = do
  print (foldMap (\x -> (Sum x, Product x)) [1 .. 5])
  print (foldMap (Just . Max) "monoid")
  print (times 10 (Endo (* 2)) `appEndo` 1)
  putStrLn (mconcat [take 1, const "-", reverse] "abc")
