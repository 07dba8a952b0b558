class Expr repr where
  lit :: Int -> repr Int
  add :: repr Int -> repr Int -> repr Int
  leq :: repr Int -> repr Int -> repr Bool
  if_ :: repr Bool -> repr a -> repr a -> repr a

class Expr repr => Lambda repr where
  lam :: (repr a -> repr b) -> repr (a -> b)
  app :: repr (a -> b) -> repr a -> repr b

newtype R a = R { unR :: a }
newtype S a = S { unS :: Int -> String }

instance Expr R where
  lit = R
  add a b = R $ unR a + unR b
  leq a b = R $ unR a <= unR b
  if_ c t e = if unR c then t else e

instance Lambda R where
  lam f = R (unR . f . R)
  app f a = R (unR f (unR a))

instance Expr S where
  lit n = S $ const (show n)
  add = binary "+"
  leq = binary "<="
  if_ c t e = S $ \h -> unwords ["if", unS c h, "then", unS t h, "else", unS e h]

instance Lambda S where
  lam f = S $ \h -> let x = 'x' : show h
                    in "(\\" ++ x ++ " -> " ++ unS (f (S (const x))) (succ h) ++ ")"
  app = binary "$"

binary op a b = S $ \h -> concat ["(", unS a h, " ", op, " ", unS b h, ")"]

atLeast n = lam (\x -> if_ (leq x (lit n)) (lit n) x)

program :: Lambda repr => repr Int
program = atLeast 5 `app` add (lit 1) (lit 2)

main = print (unR program) >> putStrLn (unS program 0)
