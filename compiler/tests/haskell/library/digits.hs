-- The digits of a Double or a Float.
import Data.Ratio

scattered :: [Int]
scattered = take 4 (iterate (\n -> n * 6364136223846793005 + 1442695040888963407) 1)

main :: IO ()
main = do
  print [0, -0.0, 1, 0.1, 0.01, 0.099, 100, 1234567, 1e7, 12345678.9, 0.1 + 0.2, 1 / 3, 1e15, 1e21]
  print [1e22, 1e23, 9007199254740993]
  print [5e-324, 1e100, 1 / 0, -1 / 0, 0 / 0, 2 ^ 70]
  print [2 ^^ (-44)]
  print [0.1, 1 / 3, 1e7, 16777216, 1e-45, 3.4028235e38, 1.17549435e-38, 2 ^ 25, 1 / 0 :: Float]
  print (Just (-1.5), Just (-0.0), Just (-1 / 0), Just (0 / 0), Just (-2 :: Float))
  print [encodeFloat (toInteger n) (mod n 100 - 110) :: Double | n <- scattered]
  print [encodeFloat (toInteger (div n (2 ^ 40))) (mod n 200 - 120) :: Float | n <- scattered]
  print [fromRational (toInteger n % 1000000007) :: Double | n <- scattered]
  print [(fromIntegral n :: Double, fromIntegral n :: Float) | n <- scattered]
