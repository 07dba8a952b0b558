-- Each level of these types needs a dictionary that only the run can build.
module Main where

data Nested a = Flat a | Nest (Nested [a]) deriving (Eq, Show)

data Perfect a = Zero a | Succ (Perfect (a, a)) deriving Show

data Seq a = Nil | Even (Seq (a, a)) | Odd a (Seq (a, a))

data Term v = Var v | App (Term v) (Term v) | Lam (Term (Maybe v))
  deriving (Eq, Ord, Show)

instance Functor Perfect where
  fmap f (Zero x) = Zero (f x)
  fmap f (Succ p) = Succ (fmap (\(x, y) -> (f x, f y)) p)

class Total a where total :: a -> Int
instance Total Int where total = id
instance (Total a, Total b) => Total (a, b) where total (a, b) = total a + total b
instance Total a => Total (Perfect a) where
  total (Zero x) = total x
  total (Succ p) = total p

build :: Int -> a -> Perfect a
build 0 x = Zero x
build n x = Succ (build (n - 1) (x, x))

cons :: a -> Seq a -> Seq a
cons x Nil        = Odd x Nil
cons x (Even ps)  = Odd x ps
cons x (Odd y ps) = Even (cons (x, y) ps)

dump :: Show a => Seq a -> [String]
dump Nil        = []
dump (Even ps)  = "-" : dump ps
dump (Odd x ps) = show x : dump ps

free :: Eq v => v -> Term v -> Bool
free v (Var w)   = v == w
free v (App f a) = free v f || free v a
free v (Lam b)   = free (Just v) b

main :: IO ()
main = do
  print (Nest (Nest (Flat ["ab", "c"])), Nest (Flat "a") == Flat 'a')
  print (fmap (+ 1) (build 2 0), total (build 10 (1 :: Int)))
  print (dump (foldr cons Nil [1 .. 6]))
  let k = Lam (Lam (App (Var (Just Nothing)) (Var (Just (Just 'y')))))
  print (k, free 'y' k, free 'x' k, compare k (Var 'a'))
