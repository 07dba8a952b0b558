primes :: [Int]
primes = sieve [2..]
  where sieve (p:xs) = p : sieve [x | x <- xs, x `mod` p /= 0]

fibs = 0 : 1 : zipWith (+) fibs (tail fibs)

hamming :: [Integer]
hamming = 1 : map (2*) hamming `merge` map (3*) hamming `merge` map (5*) hamming

merge :: Ord a => [a] -> [a] -> [a]
merge xxs@(x:xs) yys@(y:ys)
	| x < y     = x : merge xs yys
	| x > y     = y : merge xxs ys
	| otherwise = x : merge xs ys

pascal :: Num a => [[a]]
pascal = iterate (\row -> zipWith (+) ([0] ++ row) (row ++ [0])) [1]

within eps (a:rest@(b:_)) | abs (a-b) <= eps = b
                          | otherwise        = within eps rest

root n = within 1e-9 (iterate (\x -> (x + n/x) / 2) 1)

data Stream a = a :& Stream a

instance Show a => Show (Stream a) where
  show s = unwords (map show (front 4 s)) ++ " ..."
    where front 0 _ = []
          front n (x :& xs) = x : front (n - 1 :: Int) xs

evens = 0 : map succ odds
odds = map succ evens

repMin :: Ord a => [a] -> [a]
repMin xs = ys where (ys, m) = (map (const m) xs, minimum xs)

main = do
  print (take 10 primes, fibs !! 80, takeWhile (< 30) hamming)
  print (pascal !! 6, root 2)
  print (let ones = 1 :& ones in ones)
  print (take 3 evens, take 3 odds, repMin "lazy", take 5 (cycle [LT ..]))
  print (head [(a, b, c) | c <- [1 ..], b <- [1 .. c], a <- [1 .. b], a^2 + b^2 == c^2, a > 3])
  print (fst (1, undefined), length [undefined, error "never"])
