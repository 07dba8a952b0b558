module Squares (sumSquares, example) where

sumSquares :: Num a => [a] -> a
sumSquares xs = sum (map (\x -> x * x) xs)

example :: [Int] -> Int
example xs = sumSquares xs
