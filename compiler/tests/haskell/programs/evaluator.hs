module Main where

import Data.Maybe (fromMaybe)

data Expr a
  = Lit a
  | Var Name
  | Neg (Expr a)
  | Bin Op (Expr a) (Expr a)
  | Let Name (Expr a) (Expr a)
  deriving Eq

data Op = Add | Sub | Mul | Div deriving (Eq, Ord, Enum, Bounded, Show)

type Name = String
type Env a = [(Name, a)]

instance Show a => Show (Expr a) where
  showsPrec _ (Lit n) = shows n
  showsPrec _ (Var x) = showString x
  showsPrec p (Neg e) = showParen (p > 6) $ showChar '-' . showsPrec 7 e
  showsPrec p (Bin op l r) = showParen (p > q) $
      showsPrec q l . showString [' ', "+-*/" !! fromEnum op, ' '] . showsPrec (q + 1) r
    where q = if op <= Sub then 6 else 7
  showsPrec p (Let x e b) =
    showParen (p > 0) (showString ("let " ++ x ++ " = ") . shows e . showString " in " . shows b)

eval :: (Eq a, Fractional a) => Env a -> Expr a -> Either String a
eval _   (Lit n)      = pure n
eval env (Var x)      = maybe (Left $ "unbound " ++ x) Right $ lookup x env
eval env (Neg e)      = negate <$> eval env e
eval env (Let x e b)  = eval env e >>= \v -> eval ((x, v) : env) b
eval env (Bin op l r) = do
  a <- eval env l
  b <- eval env r
  case op of
    Add -> return (a + b)
    Sub -> return (a - b)
    Mul -> return (a * b)
    Div | b == 0    -> Left "division by zero"
        | otherwise -> return (a / b)

simplify :: (Eq a, Num a) => Expr a -> Expr a
simplify (Bin Add (Lit 0) e) = simplify e
simplify (Bin Mul (Lit 1) e) = simplify e
simplify (Bin Mul z@(Lit 0) _) = z
simplify (Bin op l r) = Bin op (simplify l) (simplify r)
simplify e = e

main :: IO ()
main = do
  let e = Let "x" (Lit 3) (Bin Mul (Bin Add (Var "x") (Lit 1)) (Neg (Var "y")))
  print e
  print [eval env e | env <- [[], [("y", 2)]]]
  print [eval [] (Bin op (Lit 1) (Lit 0)) | op <- [minBound ..]]
  print (simplify (Bin Add (Lit 0) (Bin Mul (Lit 1) (Var "z"))))
  print (fromMaybe 0 Nothing)
