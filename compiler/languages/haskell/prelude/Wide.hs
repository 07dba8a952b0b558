-- Integers of any size, for steps whose result fits in 64 bits when their operands do not.
-- The inner loops name every operand with a bang, which saves a thunk for each.

-- Limbs of 30 bits, least first. Only the top one has a sign, and it is 0 or -1 only when alone.
data Wide = Top !Int | Limb !Int !Wide deriving (Eq)

limb :: Int -> Wide -> Wide
limb !low (Top top)
  | eqInt top 0 = Top low
  | eqInt (addInt top 1) 0 = Top (subInt low 0x40000000)
limb low high = Limb low high

widen :: Int -> Wide
widen n
  | eqInt (shiftRight (addInt n 0x40000000) 31) 0 = Top n
  | otherwise = Limb (andInt n 0x3fffffff) (widen (shiftRight n 30))

narrow :: Wide -> Maybe Int
narrow x = if widen (wrapped x) == x then Just (wrapped x) else Nothing
  where
    wrapped (Top top) = top
    wrapped (Limb low high) = addInt low (shiftLeft (wrapped high) 30)

-- a * x + b * y + carry, where a and b are no larger than a limb.
linear :: Int -> Wide -> Int -> Wide -> Int -> Wide
linear !a (Top x) !b (Top y) !carry = widen (addInt (addInt (mulInt a x) (mulInt b y)) carry)
linear a x b y carry =
  let !xLow = lowLimb x; !yLow = lowLimb y; !xHigh = highLimbs x; !yHigh = highLimbs y in
  let !total = addInt (addInt (mulInt a xLow) (mulInt b yLow)) carry in
  let !next = shiftRight total 30 in
  let !high = linear a xHigh b yHigh next in
  limb (andInt total 0x3fffffff) high

lowLimb, topLimb :: Wide -> Int
lowLimb (Top top) = andInt top 0x3fffffff
lowLimb (Limb low _) = low
topLimb (Top top) = top
topLimb (Limb _ high) = topLimb high

highLimbs :: Wide -> Wide
highLimbs (Top top) = Top (shiftRight top 30)
highLimbs (Limb _ high) = high

times :: Int -> Wide -> Wide
times a x = linear a x 0 x 0

-- x * 2 ^ count, or x itself if the count is negative.
shiftWide :: Wide -> Int -> Wide
shiftWide x count
  | leInt count 0 = x
  | ltInt count 30 = times (shiftLeft 1 count) x
  | otherwise = limb 0 (shiftWide x (subInt count 30))

bitLength :: Wide -> Int
bitLength (Top top) = if eqInt top 0 then 0 else subInt (exponentField (fromIntegral top)) 1022
bitLength (Limb _ high) = addInt 30 (bitLength high)

instance Ord Wide where
  compare (Top x) (Top y) = compare x y
  compare (Top _) y = compare 0 (topLimb y)
  compare x (Top _) = compare (topLimb x) 0
  compare (Limb x xHigh) (Limb y yHigh) = case compare xHigh yHigh of
    EQ -> compare x y
    decided -> decided

instance Num Wide where
  x + y = linear 1 x 1 y 0
  x - y = linear 1 x (subInt 0 1) y 0
  Top a * y = times a y
  Limb a high * y = linear a y 1 (limb 0 (high * y)) 0
  abs x = signum x * x
  signum x = Top (signum (topLimb x))
  fromInteger n = widen (integerToInt n)

-- Neither may be negative. Each step finds about 28 bits of the quotient.
divideWide :: Wide -> Wide -> (Wide, Wide)
divideWide x y
  | x < y = (Top 0, x)
  | otherwise = case divideWide (linear 1 x (negate part) shifted 0) y of
      (!q, !r) -> (shiftWide (Top part) shift + q, r)
  where
    shift = bitLength x - bitLength y - 28
    shifted = shiftWide y shift
    part = max 1 (roughQuotient x shifted)

-- The quotient, or one less. It must fit in a limb.
roughQuotient :: Wide -> Wide -> Int
roughQuotient (Limb _ x@(Limb _ (Limb _ _))) (Limb _ y@(Limb _ (Limb _ _))) = roughQuotient x y
roughQuotient x y = integerToInt (doubleToInteger (roughly x / roughly y * 0.999999999999))
  where
    roughly (Top top) = asDouble top
    roughly (Limb low high) = addDouble (asDouble low) (mulDouble (roughly high) 0x40000000)
    asDouble n = integerToDouble (intToInteger n)
