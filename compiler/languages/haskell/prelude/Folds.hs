-- Foldable and Traversable. Which method each default and function calls is as in GHC's library,
-- because a program's own instance can tell.

infix 4 `elem`, `notElem`

class Foldable t where
  fold :: Monoid m => t m -> m
  foldMap, foldMap' :: Monoid m => (a -> m) -> t a -> m
  foldr, foldr' :: (a -> b -> b) -> b -> t a -> b
  foldl, foldl' :: (b -> a -> b) -> b -> t a -> b
  foldr1, foldl1 :: (a -> a -> a) -> t a -> a
  toList :: t a -> [a]
  null :: t a -> Bool
  length :: t a -> Int
  elem :: Eq a => a -> t a -> Bool
  maximum, minimum :: Ord a => t a -> a
  sum, product :: Num a => t a -> a
  fold = foldMap id
  foldMap f = foldr (\x rest -> mappend (f x) rest) mempty
  foldMap' f = foldl' (\total x -> total <> f x) mempty
  foldr f end xs = appEndo (foldMap (Endo . f) xs) end
  foldr' f end xs = foldl (\next x total -> next $! f x total) id xs end
  foldl f start xs = appEndo (getDual (foldMap (Dual . Endo . flip f) xs)) start
  foldl' f start xs = foldr (\x next total -> next $! f total x) id xs start
  foldr1 f xs = nonEmptyFor "foldr1" (foldr (\x rest -> Just (maybe x (f x) rest)) Nothing xs)
  foldl1 f xs = nonEmptyFor "foldl1" (foldl (\total x -> Just (maybe x (`f` x) total)) Nothing xs)
  toList = foldr (:) []
  null = foldr (\_ _ -> False) True
  length = foldl' (\count _ -> addInt count 1) 0
  elem x = any (x ==)
  maximum xs = nonEmptyFor "maximum" (winner (foldMap' (Contender (>=)) xs))
  minimum xs = nonEmptyFor "minimum" (winner (foldMap' (Contender (<=)) xs))
  sum xs = getSum (foldMap' Sum xs)
  product xs = getProduct (foldMap' Product xs)

nonEmptyFor :: String -> Maybe a -> a
nonEmptyFor name = fromMaybe (error (name ++ ": empty structure"))

-- A value, with the test of whether it beats one to its right.
data Contender a = Nobody | Contender (a -> a -> Bool) a

winner :: Contender a -> Maybe a
winner Nobody = Nothing
winner (Contender _ x) = Just x

instance Semigroup (Contender a) where
  left <> Nobody = left
  Nobody <> right = right
  left@(Contender beats x) <> right@(Contender _ y) = if beats x y then left else right

instance Monoid (Contender a) where
  mempty = Nobody

newtype Leftmost a = Leftmost {leftmost :: Maybe a}

instance Semigroup (Leftmost a) where
  Leftmost x <> Leftmost y = Leftmost (x <|> y)

instance Monoid (Leftmost a) where
  mempty = Leftmost Nothing

instance Foldable [] where
  foldr = foldrList
  foldl _ total [] = total
  foldl f total (x : xs) = foldl f (f total x) xs
  foldl' _ !total [] = total
  foldl' f total (x : xs) = let !next = f total x in foldl' f next xs
  foldr1 _ [] = emptyList "foldr1"
  foldr1 _ [x] = x
  foldr1 f (x : xs) = f x (foldr1 f xs)
  foldl1 _ [] = emptyList "foldl1"
  foldl1 f (x : xs) = foldl f x xs
  toList xs = xs
  null [] = True
  null _ = False
  length = go 0
    where
      go !count [] = count
      go count (_ : xs) = go (addInt count 1) xs
  elem _ [] = False
  elem x (y : ys) = if x == y then True else elem x ys
  maximum xs = if null xs then emptyList "maximum" else foldl1' max xs
  minimum xs = if null xs then emptyList "minimum" else foldl1' min xs
  sum = foldl (+) 0
  product = foldl (*) 1

instance Foldable Maybe where
  foldMap = maybe mempty
  foldr f end = maybe end (`f` end)
  foldl f start = maybe start (f start)

instance Foldable (Either a) where
  foldMap = either (const mempty)
  foldr f end = either (const end) (`f` end)

instance Foldable ((,) a) where
  foldMap f (_, x) = f x
  foldr f end (_, x) = f x end
  null _ = False
  length _ = 1

and, or :: Foldable t => t Bool -> Bool
and = all id
or = any id

all, any :: Foldable t => (a -> Bool) -> t a -> Bool
all test xs = getAll (foldMap (All . test) xs)
any test xs = getAny (foldMap (Any . test) xs)

notElem :: (Foldable t, Eq a) => a -> t a -> Bool
notElem x xs = not (elem x xs)

find :: Foldable t => (a -> Bool) -> t a -> Maybe a
find test xs = leftmost (foldMap (\x -> Leftmost (if test x then Just x else Nothing)) xs)

concat :: Foldable t => t [a] -> [a]
concat = foldr (++) []

concatMap :: Foldable t => (a -> [b]) -> t a -> [b]
concatMap f = foldr (\x rest -> f x ++ rest) []

maximumBy, minimumBy :: Foldable t => (a -> a -> Ordering) -> t a -> a
maximumBy order = bestBy "maximumBy" (\x y -> case order x y of { GT -> x; _ -> y })
minimumBy order = bestBy "minimumBy" (\x y -> case order x y of { GT -> y; _ -> x })

bestBy :: Foldable t => String -> (a -> a -> a) -> t a -> a
bestBy name pick xs =
  nonEmptyFor name (foldl' (\best x -> Just $! maybe x (`pick` x) best) Nothing xs)

traverse_ :: (Foldable t, Applicative f) => (a -> f b) -> t a -> f ()
traverse_ f = foldr (\x rest -> f x *> rest) (pure ())

for_ :: (Foldable t, Applicative f) => t a -> (a -> f b) -> f ()
for_ xs f = traverse_ f xs

sequenceA_ :: (Foldable t, Applicative f) => t (f a) -> f ()
sequenceA_ = traverse_ id

mapM_ :: (Foldable t, Monad m) => (a -> m b) -> t a -> m ()
mapM_ f = foldr (\x rest -> f x >> rest) (return ())

forM_ :: (Foldable t, Monad m) => t a -> (a -> m b) -> m ()
forM_ xs f = mapM_ f xs

sequence_ :: (Foldable t, Monad m) => t (m a) -> m ()
sequence_ = mapM_ id

foldM, foldlM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldM f start xs = foldr (\x next total -> f total x >>= next) return xs start
foldlM = foldM

foldM_ :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m ()
foldM_ f start xs = foldM f start xs >> return ()

foldrM :: (Foldable t, Monad m) => (a -> b -> m b) -> b -> t a -> m b
foldrM f end xs = foldl (\next x total -> f x total >>= next) return xs end

asum :: (Foldable t, Alternative f) => t (f a) -> f a
asum = foldr (<|>) empty

msum :: (Foldable t, MonadPlus m) => t (m a) -> m a
msum = asum

class (Functor t, Foldable t) => Traversable t where
  traverse :: Applicative f => (a -> f b) -> t a -> f (t b)
  sequenceA :: Applicative f => t (f a) -> f (t a)
  mapM :: Monad m => (a -> m b) -> t a -> m (t b)
  sequence :: Monad m => t (m a) -> m (t a)
  traverse f xs = sequenceA (fmap f xs)
  sequenceA = traverse id
  mapM = traverse
  sequence = sequenceA

instance Traversable [] where
  traverse f = foldrList (\x rest -> liftA2 (:) (f x) rest) (pure [])

instance Traversable Maybe where
  traverse f = maybe (pure Nothing) (fmap Just . f)

instance Traversable (Either a) where
  traverse f = either (pure . Left) (fmap Right . f)

instance Traversable ((,) a) where
  traverse f (note, x) = fmap (\y -> (note, y)) (f x)

for :: (Traversable t, Applicative f) => t a -> (a -> f b) -> f (t b)
for xs f = traverse f xs

forM :: (Traversable t, Monad m) => t a -> (a -> m b) -> m (t b)
forM xs f = mapM f xs

-- A step that passes a state on, leftwards or rightwards as its first argument says.
newtype Threaded s a = Threaded {thread :: Bool -> s -> (s, a)}

instance Functor (Threaded s) where
  fmap = liftA

instance Applicative (Threaded s) where
  pure x = Threaded (\_ state -> (state, x))
  left <*> right = Threaded step
    where
      step isForward state = (if isForward then afterRight else afterLeft, f x)
        where
          (afterLeft, f) = thread left isForward (if isForward then state else afterRight)
          (afterRight, x) = thread right isForward (if isForward then afterLeft else state)

mapAccumL, mapAccumR :: Traversable t => (s -> a -> (s, b)) -> s -> t a -> (s, t b)
mapAccumL f start xs = thread (traverse (\x -> Threaded (\_ state -> f state x)) xs) True start
mapAccumR f start xs = thread (traverse (\x -> Threaded (\_ state -> f state x)) xs) False start
