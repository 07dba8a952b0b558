-- Double and Float: ranges, conversions and powers.
import Data.Ratio

ranges :: (Fractional a, Enum a) => a -> [[a]]
ranges x = [[x .. 3], [x, 0.2 .. 1], [1, x .. -2], take 3 [x ..], take 12 [x, 0.3 ..], [succ x, pred x, toEnum (fromEnum x)]]

main :: IO ()
main = do
  print (ranges 0.1, ranges (0.1 :: Float), [1 .. 3.5], [0.1, 0.2 .. 0.5])
  print (toRational 0.1, toRational (-2.5 :: Float), toRational 0, toRational 1e18)
  print (fromRational (1 % 3) :: Float)
  print (map realToFrac [0.1, 1e-30, 1e300, -0.0, 1 / 0, 1e-46] :: [Float])
  print (map realToFrac [0.1, 1e30, -1 / 0 :: Float] :: [Double])
  print (2 ** 10, 2 ** (-2), (-2) ** 3, 9 ** 0.5, 0 ** 0, 0 ** 2, 1.1 ** 2)
  print (10 ** (-3), 1.05 ** 10, 1.5 ** 2 :: Float)
  print (2 ** 0.5, fromIntegral (2 ^ 60 + 2 ^ 36 + 1) :: Float)
