data Colour = Red | Green | Blue deriving (Eq, Ord, Show, Enum, Bounded)
data One = One deriving (Eq, Ord, Show, Enum, Bounded)
data Day = D1 | D2 | D3 | D4 | D5 | D6 | D7 deriving (Eq, Ord, Show, Enum)
data Shape a = Dot | Line a | Box a a | Ring deriving (Eq, Ord, Show)
data Ghost a = Here | There deriving (Eq, Ord, Show)

table :: Ord a => [a] -> [String]
table xs = [show (compare x y) ++ [mark (test x y) | test <- [(==), (/=), (<), (<=), (>), (>=)]] | x <- xs, y <- xs]
  where mark holds = if holds then '+' else '-'

main :: IO ()
main = do
  print (table [minBound .. maxBound :: Colour])
  print (table [One], fromEnum One)
  print (table [D1, D4, D7], map fromEnum [D2 ..], max D3 D6, min D3 D6)
  print (table [Dot, Line 1, Line 2, Box 1 2, Box 1 (1 :: Int), Ring])
  print (table [Here, There :: Ghost Int], table [LT, EQ, GT] !! 5)
