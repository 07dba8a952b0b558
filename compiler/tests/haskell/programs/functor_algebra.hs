{-# LANGUAGE FlexibleContexts #-}
newtype Fix f = In { out :: f (Fix f) }
newtype Compose f g a = Compose (f (g a))
newtype Const c a = Const { getConst :: c }
data Sum f g a = InL (f a) | InR (g a)
data Free f a = Pure a | Free (f (Free f a))

instance (Functor f, Functor g) => Functor (Compose f g) where
  fmap h (Compose x) = Compose (fmap (fmap h) x)
instance (Functor f, Functor g) => Functor (Sum f g) where
  fmap h (InL x) = InL (fmap h x)
  fmap h (InR x) = InR (fmap h x)
instance Functor (Const c) where fmap _ (Const c) = Const c
instance Monoid c => Applicative (Const c) where
  pure _ = Const mempty
  Const a <*> Const b = Const (a `mappend` b)

instance Functor f => Functor (Free f) where fmap f m = m >>= Pure . f
instance Functor f => Applicative (Free f) where
  pure = Pure
  fs <*> xs = fs >>= \f -> fmap f xs
instance Functor f => Monad (Free f) where
  Pure a >>= k = k a
  Free m >>= k = Free ((>>= k) <$> m)

class Bifunctor p where
  bimap :: (a -> b) -> (c -> d) -> p a c -> p b d
  first :: (a -> b) -> p a c -> p b c
  first f = bimap f id
instance Bifunctor (,) where bimap f g ~(a, c) = (f a, g c)
instance Bifunctor Either where bimap f g = either (Left . f) (Right . g)

cata :: Functor f => (f a -> a) -> Fix f -> a
cata alg = alg . fmap (cata alg) . out

ana coalg = In . fmap (ana coalg) . coalg

class Functor f => Eval f where step :: f Int -> Int
instance Eval Maybe where step = maybe 0 (+ 1)
instance Eval [] where step = sum
instance (Eval f, Eval g) => Eval (Sum f g) where
  step (InL x) = step x
  step (InR x) = step x

shown :: Show (f (g a)) => Compose f g a -> String
shown (Compose x) = show x

trace :: Free ((,) String) a -> ([String], a)
trace (Pure a) = ([], a)
trace (Free (s, rest)) = first (s :) (trace rest)

main :: IO ()
main = do
  let grow n | n == 0 = InL Nothing | odd n = InL (Just (n - 1)) | otherwise = InR [n - 1, n - 1]
  print (cata step (ana grow 6))
  putStrLn (shown (fmap even (Compose [Just 1, Nothing])))
  print (getConst (traverse (\x -> Const [x, x]) "ab"))
  print (trace (do { Free ("a", Pure ()); Free ("b", Pure 2) }), bimap not succ (Left True :: Either Bool Char))
