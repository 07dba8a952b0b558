-- Int, Integer, Ratio and enumerations, up to the edges of 64 bits.
import Data.Ratio

divisions :: Integral a => a -> a -> ([a], (a, a), (a, a))
divisions x y = ([quot x y, rem x y, div x y, mod x y, gcd x y, lcm x y], quotRem x y, divMod x y)

arithmetic :: Num a => a -> a -> [a]
arithmetic x y = [x + y, x - y, x * y, negate x, abs x, signum x, subtract x y, x ^ 2]

roundings :: RealFrac a => a -> ([Integer], (Int, a))
roundings x = ([truncate x, round x, ceiling x, floor x], properFraction x)

top, bottom :: Integer
top = toInteger (maxBound :: Int)
bottom = toInteger (minBound :: Int)

main :: IO ()
main = do
  print [divisions x (y :: Int) | x <- [7, -7, 0, 6], y <- [2, -2]]
  print [divisions x (y :: Integer) | x <- [7, -7, 0, 6], y <- [2, -2]]
  print [divisions x (y :: Int) | x <- [minBound, maxBound], y <- [8, -4, minBound]]
  print (arithmetic (-3) (4 :: Integer), arithmetic maxBound (2 :: Int))
  print (arithmetic minBound (1 :: Int))
  print (rem minBound (-1 :: Int), mod minBound (-1 :: Int), rem bottom (-1))
  print (snd (divMod bottom (-1)), bottom - (-1))
  print (2 ^ 62, (-2) ^ 63, 3 ^ 39, 1 ^ top, 0 ^ 0, 3 ^ 50 :: Int, lcm top top)
  print (lcm 0 0, gcd 0 0, even 0, odd (-1))
  print (fromIntegral top :: Int, fromInteger 3 :: Double, toRational (3 :: Int), toRational top)
  print (Just bottom)
  print ([1 .. 3], [3 .. 1], [1, 3 .. 8], [8, 5 .. 1], [5, 6 .. 5], [5, 4 .. 6], take 3 [1, 1 .. 1])
  print (take 3 [1 ..], take 3 [0, -2 ..], take 2 [top - 1 ..], [top - 1 .. top])
  print ([bottom, 0 .. top], take 2 [bottom, top ..])
  print ([maxBound - 1 :: Int ..], [minBound + 1, minBound :: Int ..])
  print ([minBound, maxBound :: Int ..], [maxBound, -1 :: Int ..])
  print (succ 1, pred 1, succ (1 :: Int), pred (1 :: Int), toEnum 3 :: Integer, fromEnum top)
  print (take 1 [1, undefined ..])
  print (['a' .. 'e'], ['a', 'c' .. 'i'], ['\1114110' ..], ['\2', '\1' ..], succ 'a', pred 'b')
  print (toEnum 97 :: Char)
  print ([False ..], [True, False ..], succ False, [LT ..], [GT, EQ ..], [() ..])
  print (take 2 [(), () ..], fromEnum ())
  print (minBound :: (Bool, Ordering), maxBound :: ((), Bool, Ordering), toEnum 0 :: ())
  print (6 % (-4), 0 % 5, numerator (6 % 4), denominator (6 % 4), Just (1 % 2), 0.125 :: Rational)
  print (1.5 :: Ratio Int)
  print (arithmetic (-1 % 2) (2 % 3), (1 % 2) / (-3 % 4), recip (-2 % 3), (2 % 3) ^^ (-2))
  print (toRational (1 % 2 :: Ratio Int))
  print (compare (1 % 3) (1 % 2), 1 % 2 == 2 % 4, 1 % 2 < 1 % 2, max (1 % 3) (1 % 4), [1 % 2 .. 2])
  print ([1, 2 % 3 .. 0])
  print (succ (1 % 2), pred (1 % 2), toEnum 2 :: Rational, fromEnum (7 % 2), take 2 [1 % 2 ..])
  print (take 2 [1, 1 % 2 ..])
  print (map roundings [5 % 2, 7 % 2, -5 % 2, -7 % 2, 1 % 3, -2 % 3, 4, top % 2, (top - 1) % top])
  print ((top % 3) * (6 % top), (1 % top) + (2 % top), (top % 2) - (top % 3))
  print ((top % 5) / (-top % 7))
  print (compare ((top - 1) % top) ((top - 2) % (top - 1)), sum [1 % n | n <- [1 .. 40]])
  let large = maxBound % 3 :: Ratio Int
  print (large + large, large * large, large - 1 % 7, large / (2 % 5), large < 1 % 5)
  print (large <= 1 % 4, round (large / 2))
  print (enumFrom EQ, enumFromThen GT LT, enumFromTo 'a' 'c', enumFromThenTo 'a' 'c' 'f')
