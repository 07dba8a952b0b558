-- A binding with neither arguments nor a signature takes no dictionary: its use picks its type.
module Main where

plus = (+)
times = (*)
render = show
limit = 10
rate = 3
(low, high) = (1, 2.5)
table = [(n, n * n) | n <- [1 .. limit]]

plusOpen x = (+) x

signed :: Num a => a -> a -> a
signed = (+)

local :: Fractional a => a -> a
local x = x * two + twice x
  where two = 2
        twice y = y + y

main = do
  print (plus (length "ab") 1)
  putStrLn (render (rate / 2))
  print (plusOpen 1 2, plusOpen 1.5 2, signed low 1, high, local 2)
  print (take 3 table)
