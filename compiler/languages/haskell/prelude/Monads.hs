-- From Functor to MonadPlus.

infixl 4 <$>, <$, $>, <$!>, <*>, *>, <*, <**>
infixl 3 <|>
infixl 1 >>=, >>, <&>
infixr 1 =<<, >=>, <=<

class Functor f where
  fmap :: (a -> b) -> f a -> f b
  (<$) :: a -> f b -> f a
  (<$) x = fmap (const x)

class Functor f => Applicative f where
  pure :: a -> f a
  (<*>) :: f (a -> b) -> f a -> f b
  liftA2 :: (a -> b -> c) -> f a -> f b -> f c
  (*>) :: f a -> f b -> f b
  (<*) :: f a -> f b -> f a
  (<*>) = liftA2 id
  liftA2 f x y = fmap f x <*> y
  x *> y = (id <$ x) <*> y
  (<*) = liftA2 const

class Applicative m => Monad m where
  (>>=) :: m a -> (a -> m b) -> m b
  (>>) :: m a -> m b -> m b
  return :: a -> m a
  x >> y = x >>= \_ -> y
  return = pure

class Monad m => MonadFail m where
  fail :: String -> m a

class Applicative f => Alternative f where
  empty :: f a
  (<|>) :: f a -> f a -> f a
  some, many :: f a -> f [a]
  some x = let several = liftA2 (:) x (several <|> pure []) in several
  many x = let several = liftA2 (:) x several <|> pure [] in several

class (Alternative m, Monad m) => MonadPlus m where
  mzero :: m a
  mplus :: m a -> m a -> m a
  mzero = empty
  mplus = (<|>)

instance Functor [] where
  fmap = map

instance Applicative [] where
  pure x = [x]
  (<*>) = ap
  liftA2 = liftM2
  (*>) = (>>)

instance Monad [] where
  xs >>= f = concatMapList f xs

instance MonadFail [] where
  fail _ = []

instance Alternative [] where
  empty = []
  (<|>) = (++)

instance MonadPlus []

instance Functor Maybe where
  fmap _ Nothing = Nothing
  fmap f (Just x) = Just (f x)

instance Applicative Maybe where
  pure = Just
  (<*>) = ap
  (*>) = (>>)

instance Monad Maybe where
  Nothing >>= _ = Nothing
  Just x >>= f = f x

instance MonadFail Maybe where
  fail _ = Nothing

instance Alternative Maybe where
  empty = Nothing
  Nothing <|> y = y
  x <|> _ = x

instance MonadPlus Maybe

instance Functor (Either a) where
  fmap = liftM

instance Applicative (Either e) where
  pure = Right
  (<*>) = ap

instance Monad (Either e) where
  Left e >>= _ = Left e
  Right x >>= f = f x

instance Functor ((->) r) where
  fmap = (.)

instance Applicative ((->) r) where
  pure = const
  (<*>) f g r = f r (g r)

instance Monad ((->) r) where
  f >>= next = \r -> next (f r) r

instance Functor ((,) a) where
  fmap f (note, x) = (note, f x)

instance Monoid a => Applicative ((,) a) where
  pure x = (mempty, x)
  (note, f) <*> (later, x) = (note <> later, f x)

instance Monoid a => Monad ((,) a) where
  (note, x) >>= next = case next x of (later, y) -> (note <> later, y)

newtype Identity a = Identity {runIdentity :: a} deriving (Eq, Ord)

instance Show a => Show (Identity a) where
  showsPrec level (Identity x) = showParen (level > 10) (showString "Identity " . showsPrec 11 x)

instance Functor Identity where
  fmap f (Identity x) = Identity (f x)

instance Applicative Identity where
  pure = Identity
  Identity f <*> Identity x = Identity (f x)

instance Monad Identity where
  Identity x >>= next = next x

(<$>) :: Functor f => (a -> b) -> f a -> f b
f <$> x = fmap f x

(<&>) :: Functor f => f a -> (a -> b) -> f b
x <&> f = fmap f x

($>) :: Functor f => f a -> b -> f b
x $> y = y <$ x

void :: Functor f => f a -> f ()
void x = () <$ x

(<**>) :: Applicative f => f a -> f (a -> b) -> f b
(<**>) = liftA2 (&)

liftA :: Applicative f => (a -> b) -> f a -> f b
liftA f x = pure f <*> x

liftA3 :: Applicative f => (a -> b -> c -> d) -> f a -> f b -> f c -> f d
liftA3 f x y z = liftA2 f x y <*> z

when, unless :: Applicative f => Bool -> f () -> f ()
when condition action = if condition then action else pure ()
unless condition action = if condition then pure () else action

forever :: Applicative f => f a -> f b
forever action = let loop = action *> loop in loop

replicateM :: Applicative m => Int -> m a -> m [a]
replicateM count action = foldrList (liftA2 (:)) (pure []) (replicate count action)

replicateM_ :: Applicative m => Int -> m a -> m ()
replicateM_ count action = foldrList (*>) (pure ()) (replicate count action)

filterM :: Applicative m => (a -> m Bool) -> [a] -> m [a]
filterM test = foldrList (\x -> liftA2 (\keep -> if keep then (x :) else id) (test x)) (pure [])

zipWithM :: Applicative m => (a -> b -> m c) -> [a] -> [b] -> m [c]
zipWithM f xs ys = sequenceA (zipWith f xs ys)

zipWithM_ :: Applicative m => (a -> b -> m c) -> [a] -> [b] -> m ()
zipWithM_ f xs ys = sequenceA_ (zipWith f xs ys)

guard :: Alternative f => Bool -> f ()
guard condition = if condition then pure () else empty

optional :: Alternative f => f a -> f (Maybe a)
optional x = fmap Just x <|> pure Nothing

(=<<) :: Monad m => (a -> m b) -> m a -> m b
next =<< x = x >>= next

(>=>) :: Monad m => (a -> m b) -> (b -> m c) -> a -> m c
f >=> g = \x -> f x >>= g

(<=<) :: Monad m => (b -> m c) -> (a -> m b) -> a -> m c
g <=< f = f >=> g

join :: Monad m => m (m a) -> m a
join x = x >>= id

liftM, (<$!>) :: Monad m => (a -> b) -> m a -> m b
liftM f x = x >>= \a -> return (f a)
f <$!> x = x >>= \a -> return $! f a

liftM2 :: Monad m => (a -> b -> c) -> m a -> m b -> m c
liftM2 f x y = x >>= \a -> liftM (f a) y

liftM3 :: Monad m => (a -> b -> c -> d) -> m a -> m b -> m c -> m d
liftM3 f x y z = x >>= \a -> liftM2 (f a) y z

ap :: Monad m => m (a -> b) -> m a -> m b
ap f x = f >>= \g -> liftM g x

mfilter :: MonadPlus m => (a -> Bool) -> m a -> m a
mfilter test x = x >>= \a -> if test a then return a else mzero
