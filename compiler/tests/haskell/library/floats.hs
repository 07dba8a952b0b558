-- Double and Float: arithmetic, rounding, and their parts.

roundings :: RealFrac a => a -> ([Integer], (Int, a))
roundings x = ([truncate x, round x, ceiling x, floor x], properFraction x)

arithmetic :: Floating a => a -> a -> [a]
arithmetic x y = [x + y, x - y, x * y, x / y, negate x, abs x, signum x, recip x, sqrt x, x ^ 7, x ^^ (-3), pi]

kinds :: RealFloat a => a -> [Bool]
kinds x = [isNaN x, isInfinite x, isDenormalized x, isNegativeZero x, isIEEE x]

parts :: RealFloat a => a -> ((Integer, Int), Int, a, a)
parts x = (decodeFloat x, exponent x, significand x, scaleFloat 3 x)

main :: IO ()
main = do
  print (map (`arithmetic` 3) [1.1, -2, 0, -0.0], map (`arithmetic` 3) [1.1, -2, -0.0 :: Float])
  print (map roundings [2.5, 3.5, -2.5, -3.5, 0.5, -0.5, 0.49999999999999994, -2, -0.0, 1e18, 1e-300, 4503599627370497])
  print (map roundings [2.5, -3.5, 0.1, -2, -0.0, 1e10 :: Float])
  print (map kinds [1, 0 / 0, 1 / 0, 1e-310, -0.0])
  print (map kinds [1, 0 / 0, -1 / 0, 1e-40, -0.0 :: Float])
  print (map parts [1, -0.1, 0, 1 / 0], decodeFloat 1e-310, map parts [1, -0.1, 0, 1e-40, 1 / 0 :: Float])
  print (floatRadix 1, floatDigits 1, floatRange 1, floatRadix (1 :: Float))
  print (floatDigits (1 :: Float), floatRange (1 :: Float))
  print (encodeFloat 1 2000, encodeFloat (-1) (-2000), encodeFloat 3 (-1075) == 1e-323, scaleFloat maxBound 1)
  print (encodeFloat 1 128 :: Float)
