{-# LANGUAGE BangPatterns #-}
{-# OPTIONS_GHC -Wall #-}
module Main where

import Data.List hiding (insert, sortOn)

qsort []     = []
qsort (x:xs) = qsort smaller ++ [x] ++ qsort larger
               where
                  smaller = [a | a <- xs, a <= x]
                  larger  = [b | b <- xs, b > x]

msort :: Ord a => [a] -> [a]
msort []  = []
msort [x] = [x]
msort xs  = merge (msort front) (msort back)
  where
    (front, back) = splitAt (length xs `div` 2) xs
    merge [] bs = bs
    merge as [] = as
    merge (a:as) (b:bs) | a <= b    = a : merge as (b:bs)
                        | otherwise = b : merge (a:as) bs

insert :: Ord a => a -> [a] -> [a]
insert x ys = let (before, after) = span (< x) ys in before ++ x : after

isort = foldr insert []

newtype Down a = Down a deriving (Eq, Show)
instance Ord a => Ord (Down a) where compare (Down a) (Down b) = compare b a

sortOn :: (Ord b, Ord a) => (a -> b) -> [a] -> [a]
sortOn f = map snd . msort . map (\x -> (f x, x))

mean :: Fractional a => [a] -> a
mean = go 0 (0 :: Int)
  where go !s !n []     = s / fromIntegral n
        go !s !n (x:xs) = go (s + x) (n + 1) xs

frequencies :: Ord a => [a] -> [(a, Int)]
frequencies = map (\g -> (head g, length g)) . group . sort

main :: IO ()
main = do
  print (qsort [3, 1, 2], msort [Just 'b', Nothing, Just 'a'], isort "haskell")
  print (sortOn (Down . snd) (frequencies "mississippi"))
  print (mean [1 .. 1000], transpose ["abc", "de"], "ab" `isPrefixOf` "abc")
