module Main where

import Data.List (union, nub, intersect)
import Data.Maybe

infixr 5 :->
data Type = TVar Id | TCon Id | Type :-> Type deriving Eq
type Id = String
type Subst = [(Id, Type)]
data Qual t = [Pred] :=> t deriving (Eq, Show)
data Pred = IsIn Id Type deriving (Eq, Show)

instance Show Type where
  showsPrec _ (TVar v) = (v ++)
  showsPrec _ (TCon c) = (c ++)
  showsPrec d (a :-> b) = showParen (d > 5) $ showsPrec 6 a . (" -> " ++) . showsPrec 5 b

class Types t where
  apply :: Subst -> t -> t
  tv    :: t -> [Id]

instance Types Type where
  apply s t@(TVar u) = fromMaybe t (lookup u s)
  apply s (l :-> r)  = apply s l :-> apply s r
  apply _ t          = t
  tv (TVar u)  = [u]
  tv (l :-> r) = tv l `union` tv r
  tv _         = []

instance Types a => Types [a] where
  apply s = map (apply s)
  tv      = nub . concat . map tv

instance Types Pred where
  apply s (IsIn i t) = IsIn i (apply s t)
  tv (IsIn _ t)      = tv t

instance Types t => Types (Qual t) where
  apply s (ps :=> t) = apply s ps :=> apply s t
  tv (ps :=> t)      = tv ps `union` tv t

infixr 4 @@
(@@)    :: Subst -> Subst -> Subst
s1 @@ s2 = [ (u, apply s1 t) | (u,t) <- s2 ] ++ s1

mgu :: MonadFail m => Type -> Type -> m Subst
mgu (l :-> r) (l' :-> r') = do s1 <- mgu l l'
                               s2 <- mgu (apply s1 r) (apply s1 r')
                               return (s2 @@ s1)
mgu (TVar u) t = varBind u t
mgu t (TVar u) = varBind u t
mgu (TCon a) (TCon b) | a == b = return []
mgu _ _ = fail "types do not unify"

varBind u t | t == TVar u   = return []
            | u `elem` tv t = fail "occurs check"
            | otherwise     = return [(u, t)]

main :: IO ()
main = do
  let [a, b] = map TVar ["a", "b"]
      int = TCon "Int"
  s <- mgu (a :-> a) ((int :-> int) :-> b)
  print (apply s ([IsIn "Eq" a] :=> [b :-> a]))
  print (isNothing (mgu a (a :-> b)), tv [a, b] `intersect` tv b)
