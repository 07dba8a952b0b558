module Main where

data V2 a = V2 !a !a deriving (Eq, Ord, Show)

instance Functor V2 where fmap f (V2 x y) = V2 (f x) (f y)
instance Applicative V2 where
  pure x = V2 x x
  V2 f g <*> V2 x y = V2 (f x) (g y)

instance Num a => Num (V2 a) where
  u + v       = (+) <$> u <*> v
  u * v       = (*) <$> u <*> v
  negate      = fmap negate
  abs         = fmap abs
  signum      = fmap signum
  fromInteger = pure . fromInteger

infixl 7 *^, `dot`
(*^) :: Num a => a -> V2 a -> V2 a
k *^ v = fmap (k *) v

dot :: Num a => V2 a -> V2 a -> a
u `dot` v = let V2 x y = u * v in x + y

norm :: Floating a => V2 a -> a
norm v = sqrt (v `dot` v)

newtype Poly a = Poly [a] deriving (Eq, Show)

instance Num a => Num (Poly a) where
  Poly as + Poly bs = Poly (add as bs)
    where add (x:xs) (y:ys) = x + y : add xs ys
          add xs [] = xs
          add [] ys = ys
  Poly [] * _ = Poly []
  Poly (a:as) * q@(Poly bs) = Poly (map (a*) bs) + shift (Poly as * q)
    where shift (Poly cs) = Poly (0:cs)
  negate (Poly as) = Poly (map negate as)
  fromInteger n = Poly [fromInteger n]
  abs = error "abs"
  signum = error "signum"

main :: IO ()
main = do
  print (V2 1 2 + 3 * V2 4 5 - 1, - V2 1 (-2))
  print (norm (2 *^ V2 3 4), sum [V2 (V2 1 2) 3, 4])
  let x = Poly [0, 1]
  print ((x + 1) ^ 4, (x - 1) * (x + 1) == x ^ 2 - 1)
