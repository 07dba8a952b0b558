-- Semigroup and Monoid, and the wrappers that choose one.

infixr 6 <>
infixr 5 :|

-- No module on offer exports it, but `sconcat` has its place in the dictionary.
data NonEmpty a = a :| [a]

class Semigroup a where
  (<>) :: a -> a -> a
  sconcat :: NonEmpty a -> a
  stimes :: Integral b => b -> a -> a
  sconcat (x :| xs) = foldr1 (<>) (x : xs)
  stimes count value
    | count <= 0 = error "stimes: positive multiplier expected"
    | otherwise = bySquaring (<>) value count

class Semigroup a => Monoid a where
  mempty :: a
  mappend :: a -> a -> a
  mconcat :: [a] -> a
  mappend = (<>)
  mconcat = foldrList mappend mempty

-- For a value that combining with itself leaves as it is.
idempotent :: (Integral b, Monoid a) => b -> a -> a
idempotent count x = case compare count 0 of
  LT -> negativeMultiplier
  EQ -> mempty
  GT -> x

repeatedly :: (Integral b, Monoid a) => b -> a -> a
repeatedly count x = idempotent count (bySquaring mappend x count)

negativeMultiplier :: a
negativeMultiplier = error "stimes: negative multiplier"

instance Semigroup [a] where
  (<>) = (++)
  stimes count xs = if count < 0 then negativeMultiplier else concat (genericReplicate count xs)

instance Monoid [a] where
  mempty = []

instance Semigroup Ordering where
  (<>) = thenCompare
  stimes = idempotent

instance Monoid Ordering where
  mempty = EQ

instance Semigroup a => Semigroup (Maybe a) where
  Nothing <> y = y
  x <> Nothing = x
  Just x <> Just y = Just (x <> y)
  stimes count = maybe Nothing (idempotent count . Just . stimes count)

instance Semigroup a => Monoid (Maybe a) where
  mempty = Nothing

instance Semigroup (Either a b) where
  Left _ <> y = y
  x <> _ = x
  stimes count x = if count <= 0 then error "stimes: positive multiplier expected" else x

instance Semigroup b => Semigroup (a -> b) where
  f <> g = \x -> f x <> g x
  stimes count f x = stimes count (f x)

instance Monoid b => Monoid (a -> b) where
  mempty _ = mempty

newtype Sum a = Sum {getSum :: a} deriving (Eq, Ord, Show, Bounded)

instance Num a => Semigroup (Sum a) where
  Sum x <> Sum y = Sum (x + y)
  stimes count (Sum x) = Sum (fromIntegral count * x)

instance Num a => Monoid (Sum a) where
  mempty = Sum 0

newtype Product a = Product {getProduct :: a} deriving (Eq, Ord, Show, Bounded)

instance Num a => Semigroup (Product a) where
  Product x <> Product y = Product (x * y)
  stimes count (Product x) = Product (x ^ count)

instance Num a => Monoid (Product a) where
  mempty = Product 1

newtype Any = Any {getAny :: Bool} deriving (Eq, Ord, Show, Bounded)

instance Semigroup Any where
  Any x <> Any y = Any (x || y)
  stimes = idempotent

instance Monoid Any where
  mempty = Any False

newtype All = All {getAll :: Bool} deriving (Eq, Ord, Show, Bounded)

instance Semigroup All where
  All x <> All y = All (x && y)
  stimes = idempotent

instance Monoid All where
  mempty = All True

newtype Dual a = Dual {getDual :: a} deriving (Eq, Ord, Show, Bounded)

instance Semigroup a => Semigroup (Dual a) where
  Dual x <> Dual y = Dual (y <> x)
  stimes count (Dual x) = Dual (stimes count x)

instance Monoid a => Monoid (Dual a) where
  mempty = Dual mempty

newtype Endo a = Endo {appEndo :: a -> a}

instance Semigroup (Endo a) where
  Endo f <> Endo g = Endo (f . g)
  stimes = repeatedly

instance Monoid (Endo a) where
  mempty = Endo id
