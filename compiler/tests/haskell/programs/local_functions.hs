-- Local functions take dictionaries of their own.
import Data.List (sort)

report :: (Show a, Ord a) => [a] -> String
report xs = line "items" xs ++ line "count" (length xs) ++ sorted
  where
    line :: Show b => String -> b -> String
    line label value = label ++ ": " ++ show value ++ "\n"
    sorted = show (sort xs)

pairUp :: Show a => a -> String
pairUp x = let quote y = "<" ++ show y ++ ">" in quote x ++ quote True ++ quote [x]

power :: (Num a, Integral b) => a -> b -> a
power base = go 1
  where go acc 0 = acc
        go acc n = go (acc * base) (n - 1)

total :: [Int] -> Int
total = loop 0 where
  loop acc [] = acc
  loop acc (x:xs) = loop (acc + x) xs

unusedHelper :: Eq a => a -> Bool
unusedHelper x = x == x where never y = show y

main :: IO ()
main = do
  putStrLn (report "cab")
  putStrLn (pairUp 1.5)
  let double n = n + n
      four = double 2
  print (power 2 10, total [four, 5], double 0.25, unusedHelper ())
