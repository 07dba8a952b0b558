-- Fractions, in lowest terms and with a positive denominator.

infixl 7 %, :%

-- `Oversized` is a Double whose exact fraction needs more than 64 bits. It can still be converted
-- to a floating-point number, which is all that `realToFrac` asks.
data Ratio a = !a :% !a | Oversized !Double

type Rational = Ratio Integer

numerator, denominator :: Ratio a -> a
numerator (n :% _) = n
numerator _ = integerOverflow
denominator (_ :% d) = d
denominator _ = integerOverflow

(%), lowestTerms :: Integral a => a -> a -> Ratio a
n % d = lowestTerms (n * signum d) (abs d)
lowestTerms n d
  | d == 0 = error "Ratio has zero denominator"
  | otherwise = let common = gcd n d in quot n common :% quot d common

-- Whether the products of these parts need more room than an Integer has here. Those of a bounded
-- type wrap, as they do in GHC.
needsWide :: Integral a => Ratio a -> Ratio a -> Bool
needsWide x y = (isLarge x || isLarge y) && not (null (drop 1 (enumFrom largest)))
  where
    isLarge ratio = beyond (toInteger (numerator ratio)) || beyond (toInteger (denominator ratio))
    beyond n = ltInteger 0x7fffffff n || ltInteger n (-0x7fffffff)
    largest = fromIntegral (maxBound :: Int) `asTypeOf` numerator x

withParts :: (a -> b) -> (b -> b -> b -> b -> c) -> Ratio a -> Ratio a -> c
withParts part f !x !y =
  f (part (numerator x)) (part (denominator x)) (part (numerator y)) (part (denominator y))

data Operation = Plus | Minus | Times | Over

crossMultiply :: Num a => Operation -> a -> a -> a -> a -> (a, a)
crossMultiply Plus a b c d = (a * d + c * b, b * d)
crossMultiply Minus a b c d = (a * d - c * b, b * d)
crossMultiply Times a b c d = (a * c, b * d)
crossMultiply Over a b c d = (a * d * signum (b * c), abs (b * c))

calculate :: Integral a => Operation -> Ratio a -> Ratio a -> Ratio a
calculate operation x y
  | needsWide x y = uncurry narrowRatio (withParts fromIntegral (crossMultiply operation) x y)
  | otherwise = uncurry lowestTerms (withParts id (crossMultiply operation) x y)

narrowRatio :: Integral a => Wide -> Wide -> Ratio a
narrowRatio n d = if d == 0 then 1 % 0 else reduced n :% reduced d
  where
    common = euclid (abs n) d
    euclid a b = if b == 0 then a else euclid b (snd (divideWide a b))
    reduced part = maybe integerOverflow fromIntegral (narrow (signum part * magnitude))
      where magnitude = fst (divideWide (abs part) common)

instance Eq a => Eq (Ratio a) where
  x == y = numerator x == numerator y && denominator x == denominator y

instance Integral a => Ord (Ratio a) where
  x <= y
    | needsWide x y = withParts fromIntegral (\a b c d -> a * d <= (c * b :: Wide)) x y
    | otherwise = withParts id (\a b c d -> a * d <= c * b) x y
  x < y = not (y <= x)

instance Show a => Show (Ratio a) where
  showsPrec level !x = showParen (level > 7) $
    showsPrec 8 (numerator x) . showString " % " . showsPrec 8 (denominator x)

instance Integral a => Num (Ratio a) where
  (+) = calculate Plus
  (-) = calculate Minus
  (*) = calculate Times
  negate x = negate (numerator x) :% denominator x
  abs x = abs (numerator x) :% denominator x
  signum x = signum (numerator x) :% 1
  fromInteger n = fromInteger n :% 1

instance Integral a => Real (Ratio a) where
  toRational x = toInteger (numerator x) :% toInteger (denominator x)

instance Integral a => Fractional (Ratio a) where
  (/) = calculate Over
  recip x = denominator x % numerator x
  fromRational x = fromInteger (numerator x) % fromInteger (denominator x)

instance Integral a => RealFrac (Ratio a) where
  properFraction !x = (fromIntegral q, r :% denominator x)
    where (q, r) = quotRem (numerator x) (denominator x)
  round x = case compare (abs part) 0.5 of
    LT -> whole
    EQ | even whole -> whole
    _ -> whole + (if x < 0 then -1 else 1)
    where (whole, part) = properFraction x

instance Integral a => Enum (Ratio a) where
  succ x = x + 1
  pred x = x - 1
  toEnum = fromIntegral
  fromEnum = truncate
  enumFrom = fractionsFrom
  enumFromThen = fractionsFromThen
  enumFromTo = fractionsFromTo
  enumFromThenTo = fractionsFromThenTo
