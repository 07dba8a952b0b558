-- The numeric classes, and the functions over them.

infixr 8 ^, ^^, **
infixl 7 *, /, `quot`, `rem`, `div`, `mod`
infixl 6 +, -

class Num a where
  (+), (-), (*) :: a -> a -> a
  negate, abs, signum :: a -> a
  fromInteger :: Integer -> a
  x - y = x + negate y
  negate x = 0 - x

class (Num a, Ord a) => Real a where
  toRational :: a -> Rational

class (Real a, Enum a) => Integral a where
  quot, rem, div, mod :: a -> a -> a
  quotRem, divMod :: a -> a -> (a, a)
  toInteger :: a -> Integer
  quot x y = fst (quotRem x y)
  rem x y = snd (quotRem x y)
  div x y = fst (divMod x y)
  mod x y = snd (divMod x y)
  divMod x y = if signum r == negate (signum y) then (q - 1, r + y) else (q, r)
    where (q, r) = quotRem x y

class Num a => Fractional a where
  (/) :: a -> a -> a
  recip :: a -> a
  fromRational :: Rational -> a
  x / y = x * recip y
  recip x = 1 / x

class Fractional a => Floating a where
  pi :: a
  exp, log, sqrt :: a -> a
  (**), logBase :: a -> a -> a
  sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh :: a -> a
  log1p, expm1, log1pexp, log1mexp :: a -> a
  sqrt x = x ** 0.5
  x ** y = exp (log x * y)
  logBase base x = log x / log base
  tan x = sin x / cos x
  tanh x = sinh x / cosh x
  log1p x = log (1 + x)
  expm1 x = exp x - 1
  log1pexp x = log1p (exp x)
  log1mexp x = log1p (negate (exp x))

class (Real a, Fractional a) => RealFrac a where
  properFraction :: Integral b => a -> (b, a)
  truncate, round, ceiling, floor :: Integral b => a -> b
  truncate x = fst (properFraction x)
  round x
    | excess == -1 = whole
    | excess == 0 = if even whole then whole else away
    | excess == 1 = away
    | otherwise = error "round default defn: Bad value"
    where
      (whole, part) = properFraction x
      away = if part < 0 then whole - 1 else whole + 1
      excess = signum (abs part - 0.5)
  ceiling x = let (whole, part) = properFraction x in if part > 0 then whole + 1 else whole
  floor x = let (whole, part) = properFraction x in if part < 0 then whole - 1 else whole

class (RealFrac a, Floating a) => RealFloat a where
  floatRadix :: a -> Integer
  floatDigits :: a -> Int
  floatRange :: a -> (Int, Int)
  decodeFloat :: a -> (Integer, Int)
  encodeFloat :: Integer -> Int -> a
  exponent :: a -> Int
  significand :: a -> a
  scaleFloat :: Int -> a -> a
  isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE :: a -> Bool
  atan2 :: a -> a -> a
  exponent x = case decodeFloat x of (m, e) -> if m == 0 then 0 else e + floatDigits x
  significand x = encodeFloat (fst (decodeFloat x)) (negate (floatDigits x))
  scaleFloat by x
    | by == 0 || x == 0 || isNaN x || isInfinite x = x
    | otherwise = encodeFloat m (e + max (negate reach) (min reach by))
    where
      (m, e) = decodeFloat x
      reach = snd (floatRange x) - fst (floatRange x) + 4 * floatDigits x
  atan2 _ _ = notReproduced "`atan2`"

subtract :: Num a => a -> a -> a
subtract x y = y - x

even, odd :: Integral a => a -> Bool
even n = rem n 2 == 0
odd n = not (even n)

gcd, lcm :: Integral a => a -> a -> a
gcd x y = euclid (abs x) (abs y)
  where euclid a b = if b == 0 then a else euclid b (rem a b)
lcm x y = if y == 0 || x == 0 then 0 else abs (quot x (gcd x y) * y)

(^) :: (Num a, Integral b) => a -> b -> a
base ^ power
  | power < 0 = error "Negative exponent"
  | power == 0 = 1
  | otherwise = bySquaring (*) base power

-- The grouping is GHC's, since it shows in the rounding of a Double.
bySquaring :: Integral b => (a -> a -> a) -> a -> b -> a
bySquaring combine base count = go base count id
  where
    go x n withRest
      | even n = go (combine x x) (quot n 2) withRest
      | n == 1 = withRest x
      | otherwise = let rest = withRest x in go (combine x x) (quot n 2) (\y -> combine y rest)

(^^) :: (Fractional a, Integral b) => a -> b -> a
base ^^ power = if power >= 0 then base ^ power else recip (base ^ negate power)

fromIntegral :: (Integral a, Num b) => a -> b
fromIntegral n = fromInteger (toInteger n)

realToFrac :: (Real a, Fractional b) => a -> b
realToFrac x = fromRational (toRational x)
