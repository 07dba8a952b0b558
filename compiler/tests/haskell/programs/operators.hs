module Main ((|>), main) where

import Data.List ((\\))

infixl 1 |>
infixr 9 .:
infixr 5 +++
infix  4 ~=
infixr 0 -->

(|>) :: a -> (a -> b) -> b
x |> f = f x

(.:) = (.) . (.)

(+++) :: (Show a) => a -> String -> String
(+++) x rest = show x ++ rest

a ~= b = abs (a - b) < 1.0e-6

True --> False = False
_    --> _     = True

(f `after` g) x = f (g x)

count :: (Eq a) => a -> [a] -> Int
count = length .: filter . (==)

sumOfSquares = sum . map (^2) . filter odd

main = do
  [1..10] |> map (`div` 2) |> filter (/= 3) |> (\\ [1]) |> print
  putStrLn $ 1 +++ 'c' +++ [()] +++ ""
  print (0.1 + 0.2 ~= 0.3 --> False --> False, count 'l' "hello", sumOfSquares [1 .. 5])
  print (- 2 ^ 2, - 7 `mod` 3, (-7) `mod` 3, 2 ^ 3 ^ 2, 1 - 2 - 3)
  print ((subtract 1) 5, (2 -) 5, (\x -> -x) 1)
  print (zipWith ($) [(+ 1), (2 *), negate `after` abs] [1, 2, 3], (,,) 1 'a' "b", (: []) 1)
  print $ 1 + if True then 2 else 3 * 4
  print $ (+ 1) . (* 2) $ let y = 3 in y + 1
