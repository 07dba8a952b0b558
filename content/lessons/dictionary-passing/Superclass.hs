atMost :: Ord a => a -> a -> Bool
atMost x y = x < y || x == y

sameList :: Ord a => [a] -> [a] -> Bool
sameList xs ys = xs == ys

sameWhole :: Integral a => a -> a -> Bool
sameWhole m n = m == n

main :: IO ()
main = print (atMost 'a' 'b')
