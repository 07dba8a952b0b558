-- Defaulting, and the conversions that beginners trip over.
average :: [Int] -> Double
average xs = fromIntegral (sum xs) / fromIntegral (length xs)

isqrt :: Integral a => a -> a
isqrt = floor . sqrt . fromIntegral

digits 0 = []
digits n = let (q, r) = n `quotRem` 10 in digits q ++ [r]

roots :: (Ord a, Floating a) => a -> a -> a -> [a]
roots a b c
  | d < 0 = []
  | otherwise = [(-b + s * sqrt d) / (2 * a) | s <- [1, -1]]
  where d = b ^ 2 - 4 * a * c

data Dual a = Dual a a deriving Show

instance Num a => Num (Dual a) where
  Dual a a' + Dual b b' = Dual (a + b) (a' + b')
  Dual a a' * Dual b b' = Dual (a * b) (a' * b + a * b')
  Dual a a' - Dual b b' = Dual (a - b) (a' - b')
  abs (Dual a a') = Dual (abs a) (a' * signum a)
  signum (Dual a _) = Dual (signum a) 0
  fromInteger n = Dual (fromInteger n) 0

instance Fractional a => Fractional (Dual a) where
  recip (Dual a a') = Dual (recip a) (-a' / (a * a))
  fromRational r = Dual (fromRational r) 0

derivative f x = let Dual _ d = f (Dual x 1) in d

main = do
  print (average [1, 2, 4], isqrt 99, digits 2024, roots 1 (-3) 2)
  print (map round [0.5, 1.5, -2.5], ceiling 2.1, truncate (-2.7), 7 `divMod` (-2), 2 ^^ (-2))
  print (1e7, 0.1, 1 / 3, 5.0e-2, 1 / 0, [1.0, 1.5 .. 3.0], realToFrac (length "ab") + 0.5)
  print (maxBound + (1 :: Int), toInteger (length "") - 1, gcd 12 18, fromEnum 'a')
  print (derivative (\x -> x ^ 3 + 0.5 / x) 2)
