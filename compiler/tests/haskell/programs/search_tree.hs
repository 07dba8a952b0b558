module Main (main) where

import qualified Data.List as List

data Color = R | B deriving (Show)
data Tree a = E | T Color (Tree a) a (Tree a)
  deriving (Show)

empty :: Tree a
empty = E

member :: (Ord a) => a -> Tree a -> Bool
member _ E = False
member x (T _ l y r) = case compare x y of
  LT -> member x l
  EQ -> True
  GT -> member x r

insert :: Ord a => a -> Tree a -> Tree a
insert x s = blacken (ins s)
  where ins E = T R E x E
        ins t@(T c a y b) | x < y     = balance c (ins a) y b
                          | x > y     = balance c a y (ins b)
                          | otherwise = t
        blacken ~(T _ a y b) = T B a y b

balance B (T R (T R a x b) y c) z d = T R (T B a x b) y (T B c z d)
balance B (T R a x (T R b y c)) z d = T R (T B a x b) y (T B c z d)
balance B a x (T R (T R b y c) z d) = T R (T B a x b) y (T B c z d)
balance B a x (T R b y (T R c z d)) = T R (T B a x b) y (T B c z d)
balance color a x b                 = T color a x b

fromList :: (Foldable f, Ord a) => f a -> Tree a
fromList = foldr insert empty

instance Foldable Tree where
  foldr _ z E = z
  foldr f z (T _ l x r) = foldr f (f x (foldr f z r)) l

depth E = 0
depth (T _ l _ r) = 1 + max (depth l) (depth r)

main :: IO ()
main = do
  let t = fromList (words "the quick brown fox jumps over the lazy dog")
  print (foldr (:) [] t == List.sort (List.nub (concatMap pure t)))
  print (length t, maximum t, "fox" `member` t, "cat" `elem` t, depth (fromList [1 .. 100]))
  print (fromList (Just (-1, 'x')))
