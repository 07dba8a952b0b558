-- Between floating-point numbers and exact ones. A Float is held as the Double that equals it.

-- The bits of the mantissa, and the power of two that is the least number above zero.
data Precision = Precision !Int !Int

doublePrecision, floatPrecision :: Precision
doublePrecision = Precision 53 (-1074)
floatPrecision = Precision 24 (-149)

-- The mantissa has all the precision's bits, even for a denormal number.
decodeIn :: Precision -> Double -> (Integer, Int)
decodeIn (Precision bits _) x
  | x /= x = notReproduced "taking a NaN apart"
  | x == 0 = (0, 0)
  | field == 0 = case decodeIn doublePrecision (x * twoTo 64) of (m, e) -> (m, e - 64)
  | otherwise = (intToInteger (if x < 0 then negate mantissa else mantissa), power)
  where
    field = exponentField x
    mantissa = shiftRight (andInt (doubleToBits x) 0xfffffffffffff + 0x10000000000000) (53 - bits)
    power = (if field == 2047 && bits == 24 then 128 else field - 1023) + 1 - bits

exponentField :: Double -> Int
exponentField x = andInt (shiftRight (doubleToBits x) 52) 2047

encodeDouble :: Integer -> Int -> Double
encodeDouble m !e
  | m == 0 = 0
  | e < -1000 = integerToDouble m * twoTo (max (-1200) e + 200) * twoTo (-200)
  | otherwise = integerToDouble m * twoTo e

twoTo :: Int -> Double
twoTo power
  | power < -1022 = twoTo (power + 64) * twoTo (-64)
  | otherwise = bitsToDouble (shiftLeft (min 1024 power + 1023) 52)

-- The number nearest to n / d, and the even one at a tie. The denominator is positive.
nearest :: Precision -> Wide -> Wide -> Double
nearest precision@(Precision bits least) n d
  | n == 0 = 0
  | n < 0 = negate (nearest precision (negate n) d)
  | otherwise = attempt (max least (bitLength n - bitLength d - bits))
  where
    attempt power
      | bitLength q > bits = attempt (power + 1)
      | otherwise = fromIntegral (if isUp then whole + 1 else whole) * twoTo power
      where
        divisor = shiftWide d power
        (q, r) = divideWide (shiftWide n (negate power)) divisor
        whole = fromJust (narrow q)
        isUp = times 2 r > divisor || times 2 r == divisor && odd whole

nearestToRatio :: Precision -> Rational -> Double
nearestToRatio _ (Oversized x) = x
nearestToRatio precision@(Precision bits _) (n :% d)
  | isExact n && isExact d = integerToDouble n / integerToDouble d
  | otherwise = nearest precision (fromInteger n) (fromInteger d)
  where isExact m = leInt (integerToInt m) limit && leInt (negate limit) (integerToInt m)
        limit = shiftLeft 1 bits

-- In lowest terms.
wideFraction :: Double -> (Wide, Wide)
wideFraction x = case decodeIn doublePrecision x of (m, e) -> go (integerToInt m) e
  where
    go !m !e
      | ltInt e 0 && eqInt (andInt m 1) 0 = go (shiftRight m 1) (addInt e 1)
      | otherwise = (shiftWide (widen m) e, shiftWide 1 (negate e))

exactRatio :: Double -> Rational
exactRatio x = case wideFraction x of
  (n, d) | Just top <- narrow n, Just bottom <- narrow d -> intToInteger top :% intToInteger bottom
  _ -> Oversized x

wholePart, nearestWhole :: Double -> Integer
wholePart x
  | leDouble (negateDouble limit) x && ltDouble x limit = doubleToInteger x
  | otherwise = integerOverflow
  where limit = 9223372036854775808 :: Double
nearestWhole x
  | excess < 0.5 || excess == 0.5 && even whole = whole
  | otherwise = if x < 0 then whole - 1 else whole + 1
  where
    whole = wholePart x
    excess = abs (x - integerToDouble whole)

fractionalPart :: Double -> Double
fractionalPart x = if abs x < twoTo 53 then x - integerToDouble (wholePart x) + 0 else 0

-- The C library's power is at worst 0.55 of a unit in the last place from the truth. So it is the
-- nearest Double, unless the truth is within a sixteenth of a unit of halfway between two.
certainPower :: Double -> Double -> Double
certainPower !x !y
  | y == 0 || x == 1 = 1
  | y == 1 || x == 0 && y > 0 && not (isNegativeZero x) = x
  | not (x /= 0 && abs x < 1 / 0 && abs (y * fromIntegral (exponent x)) < 2200) = inexact "**" x
  | y == 0.5 && x > 0 && isCertainRoot x = sqrt x
  | abs y <= 1100 && fractionalPart y == 0 && isCertain = rounded 1
  | otherwise = inexact "**" x
  where
    (n, d) = (if y < 0 then swap else id) (wideFraction (abs x))
    count = abs (wholePart y)
    top = (if x < 0 then negate n else n) ^ count
    bottom = d ^ count
    rounded nudge = nearest doublePrecision (shiftWide top 56 + nudge * top) (shiftWide bottom 56)
    isCertain = rounded 1 == rounded (-1) && not (isDenormalized (rounded 1))

isCertainRoot :: Double -> Bool
isCertainRoot x = squareAt (-7) < scaled && scaled < squareAt 7
  where
    (mantissa, power) = decodeFloat x
    (root, rootPower) = decodeFloat (sqrt x)
    scaled = shiftWide (fromInteger mantissa) (power - 2 * (rootPower - 4))
    squareAt sixteenths = fromInteger (16 * root + sixteenths) ^ 2

showsFloating :: Precision -> Int -> Double -> ShowS
showsFloating precision level x
  | x /= x = showString "NaN"
  | ltInt (doubleToBits x) 0 =
      showParen (level > 6) (showChar '-' . showsFloating precision 0 (negate x))
  | x == 0 = showString "0.0"
  | x == 1 / 0 = showString "Infinity"
  | otherwise =
      showString (placePoint (fromMaybe (shortestDigits precision x) (fewDigits precision x)))

-- Digits d and a point p stand for 0.d * 10 ^ p.
placePoint :: (String, Int) -> String
placePoint (digits, point)
  | point < 0 || point > 7 = head digits : '.' : orZero (tail digits) ++ 'e' : show (point - 1)
  | otherwise = orZero (take point (digits ++ repeat '0')) ++ '.' : orZero (drop point digits)
  where orZero text = if eqString text [] then "0" else text

-- At most one decimal of 15 digits or fewer rounds to a Double, so one that does is the answer.
fewDigits :: Precision -> Double -> Maybe (String, Int)
fewDigits (Precision bits _) x = if bits == 53 then go 0 1 else Nothing
  where
    go !places !scale
      | ltInt 22 places || leDouble 1e15 (mulDouble x scale) = Nothing
      | otherwise = try places scale (doubleToInteger (addDouble (mulDouble x scale) 0.5))
    try places scale !n
      | eqDouble (divDouble (integerToDouble n) scale) x =
          let digits = show n in Just (dropWhileEnd (eqChar '0') digits, length digits - places)
      | otherwise = go (addInt places 1) (mulDouble scale 10)

-- Steele and White's method. The number is r / s, and the points halfway to its neighbours are
-- below / s and above / s away. Digits are taken until they fall strictly between those points.
shortestDigits :: Precision -> Double -> (String, Int)
shortestDigits precision@(Precision bits least) x = settle (scaled 1 (2 - power) estimate) estimate
  where
    (full, fullPower) = decodeIn precision x
    power = max least fullPower
    mantissa = shiftRight (integerToInt full) (power - fullPower)
    isAtStep = mantissa == shiftLeft 1 (bits - 1) && power > least
    estimate = shiftRight ((fullPower + bits - 1) * 78913) 18
    scaled n twos tens = shiftWide n twos * 10 ^ max 0 (tens :: Int)
    unit = scaled 1 (power - 2) (negate estimate)
    value = widen (4 * mantissa) * unit
    settle s point
      | value + times 2 unit > s = settle (times 10 s) (addInt point 1)
      | otherwise =
          (generate s value (if isAtStep then unit else times 2 unit) (times 2 unit), point)
    generate s r below above =
      let !tenfold = times 10 r in
      let !digit = roughQuotient tenfold s in
      next s digit (linear 1 tenfold (subInt 0 digit) s 0) (times 10 below) (times 10 above)
    next s !digit !r !below !above
      | r >= s = next s (addInt digit 1) (r - s) below above
      | otherwise = case (r < (below :: Wide), r + above > s) of
          (False, False) -> intToDigit digit : generate s r below above
          (isLow, isHigh) ->
            [intToDigit (if isLow && (not isHigh || times 2 r < s) then digit else digit + 1)]
