-- The instances of Double and Float. Every Float is a Double too, so the hard work is done once.

foreign import prim "eq" eqDouble :: Double -> Double -> Bool
foreign import prim "lt" ltDouble :: Double -> Double -> Bool
foreign import prim "le" leDouble :: Double -> Double -> Bool
foreign import prim "add" addDouble :: Double -> Double -> Double
foreign import prim "sub" subDouble :: Double -> Double -> Double
foreign import prim "mul" mulDouble :: Double -> Double -> Double
foreign import prim "div" divDouble :: Double -> Double -> Double
foreign import prim "neg" negateDouble :: Double -> Double
foreign import prim "sqrt" sqrtDouble :: Double -> Double
foreign import prim "convert" integerToDouble :: Integer -> Double
foreign import prim "convert" doubleToInteger :: Double -> Integer
foreign import prim "reinterpret" doubleToBits :: Double -> Int
foreign import prim "reinterpret" bitsToDouble :: Int -> Double

instance Eq Double where
  x == y = eqDouble x y
  x /= y = if eqDouble x y then False else True

instance Ord Double where
  compare x y = if ltDouble x y then LT else if eqDouble x y then EQ else GT
  x < y = ltDouble x y
  x <= y = leDouble x y
  x > y = ltDouble y x
  x >= y = leDouble y x

instance Num Double where
  x + y = addDouble x y
  x - y = subDouble x y
  x * y = mulDouble x y
  negate x = negateDouble x
  abs x = if ltDouble x 0 then negateDouble x else addDouble x 0
  signum x = if ltDouble 0 x then 1 else if ltDouble x 0 then negateDouble 1 else x
  fromInteger n = integerToDouble n

instance Real Double where
  toRational x = exactRatio x

instance Fractional Double where
  x / y = divDouble x y
  fromRational ratio = nearestToRatio doublePrecision ratio

instance RealFrac Double where
  properFraction !x = (truncate x, fractionalPart x)
  truncate x = fromInteger (wholePart x)
  round x = fromInteger (nearestWhole x)
  ceiling x = let n = wholePart x in fromInteger (if integerToDouble n < x then n + 1 else n)
  floor x = let n = wholePart x in fromInteger (if integerToDouble n > x then n - 1 else n)

instance Floating Double where
  pi = 3.141592653589793
  sqrt x = sqrtDouble x
  x ** y = certainPower x y
  logBase _ = inexact "logBase"
  exp = inexact "exp"
  log = inexact "log"
  sin = inexact "sin"
  cos = inexact "cos"
  tan = inexact "tan"
  asin = inexact "asin"
  acos = inexact "acos"
  atan = inexact "atan"
  sinh = inexact "sinh"
  cosh = inexact "cosh"
  tanh = inexact "tanh"
  asinh = inexact "asinh"
  acosh = inexact "acosh"
  atanh = inexact "atanh"

instance RealFloat Double where
  floatRadix _ = 2
  floatDigits _ = 53
  floatRange _ = (-1021, 1024)
  decodeFloat x = decodeIn doublePrecision x
  encodeFloat m e = encodeDouble m e
  isNaN x = x /= x
  isInfinite x = abs x == 1 / 0
  isDenormalized x = x /= 0 && abs x < 2.2250738585072014e-308
  isNegativeZero x = x == 0 && 1 / x < 0
  isIEEE _ = True

instance Enum Double where
  succ x = x + 1
  pred x = x - 1
  toEnum = fromIntegral
  fromEnum = truncate
  enumFrom = fractionsFrom
  enumFromThen = fractionsFromThen
  enumFromTo = fractionsFromTo
  enumFromThenTo = fractionsFromThenTo

instance Show Double where
  showsPrec level x = showsFloating doublePrecision level x

foreign import prim "eq" eqFloat :: Float -> Float -> Bool
foreign import prim "lt" ltFloat :: Float -> Float -> Bool
foreign import prim "le" leFloat :: Float -> Float -> Bool
foreign import prim "add" addFloat :: Float -> Float -> Float
foreign import prim "sub" subFloat :: Float -> Float -> Float
foreign import prim "mul" mulFloat :: Float -> Float -> Float
foreign import prim "div" divFloat :: Float -> Float -> Float
foreign import prim "neg" negateFloat :: Float -> Float
foreign import prim "sqrt" sqrtFloat :: Float -> Float
foreign import prim "convert" floatToDouble :: Float -> Double
foreign import prim "convert" doubleToFloat :: Double -> Float

instance Eq Float where
  x == y = eqFloat x y
  x /= y = if eqFloat x y then False else True

instance Ord Float where
  compare x y = if ltFloat x y then LT else if eqFloat x y then EQ else GT
  x < y = ltFloat x y
  x <= y = leFloat x y
  x > y = ltFloat y x
  x >= y = leFloat y x

instance Num Float where
  x + y = addFloat x y
  x - y = subFloat x y
  x * y = mulFloat x y
  negate x = negateFloat x
  abs x = if ltFloat x 0 then negateFloat x else addFloat x 0
  signum x = if ltFloat 0 x then 1 else if ltFloat x 0 then negateFloat 1 else x
  -- It is rounded twice in GHC too.
  fromInteger n = doubleToFloat (integerToDouble n)

instance Real Float where
  toRational x =
    exactRatio (if isInfinite x then floatToDouble (signum x) * twoTo 128 else floatToDouble x)

instance Fractional Float where
  x / y = divFloat x y
  fromRational ratio = doubleToFloat (nearestToRatio floatPrecision ratio)

instance RealFrac Float where
  properFraction !x = (truncate x, doubleToFloat (fractionalPart (floatToDouble x)))
  truncate x = truncate (floatToDouble x)
  round x = round (floatToDouble x)
  ceiling x = ceiling (floatToDouble x)
  floor x = floor (floatToDouble x)

instance Floating Float where
  pi = 3.141592653589793
  sqrt x = sqrtFloat x
  x ** y
    | floatToDouble (doubleToFloat power) == power = doubleToFloat power
    | otherwise = inexact "**" x
    where power = floatToDouble x ** floatToDouble y
  logBase _ = inexact "logBase"
  exp = inexact "exp"
  log = inexact "log"
  sin = inexact "sin"
  cos = inexact "cos"
  tan = inexact "tan"
  asin = inexact "asin"
  acos = inexact "acos"
  atan = inexact "atan"
  sinh = inexact "sinh"
  cosh = inexact "cosh"
  tanh = inexact "tanh"
  asinh = inexact "asinh"
  acosh = inexact "acosh"
  atanh = inexact "atanh"

instance RealFloat Float where
  floatRadix _ = 2
  floatDigits _ = 24
  floatRange _ = (-125, 128)
  decodeFloat x = decodeIn floatPrecision (floatToDouble x)
  encodeFloat m e = doubleToFloat (encodeDouble m e)
  isNaN x = x /= x
  isInfinite x = abs x == 1 / 0
  isDenormalized x = x /= 0 && abs x < 1.17549435e-38
  isNegativeZero x = x == 0 && 1 / x < 0
  isIEEE _ = True

instance Enum Float where
  succ x = x + 1
  pred x = x - 1
  toEnum = fromIntegral
  fromEnum = truncate
  enumFrom = fractionsFrom
  enumFromThen = fractionsFromThen
  enumFromTo = fractionsFromTo
  enumFromThenTo = fractionsFromThenTo

instance Show Float where
  showsPrec level x = showsFloating floatPrecision level (floatToDouble x)

-- GHC leaves these to the C library, whose last bit is its own.
inexact :: String -> a -> a
inexact name !_ = notReproduced ("`" ++ name ++ "` here: the C library decides how it is rounded")
