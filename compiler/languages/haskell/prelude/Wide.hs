-- Integers of any size, for steps whose result fits in 64 bits when their operands do not.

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
linear a x b y carry = limb (andInt total 0x3fffffff) high
  where
    !total = addInt (addInt (mulInt a (lowLimb x)) (mulInt b (lowLimb y))) carry
    !high = linear a (highLimbs x) b (highLimbs y) (shiftRight total 30)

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
bitLength (Top top) = if eqInt top 0 then 0 else addInt 1 (bitLength (Top (shiftRight top 1)))
bitLength (Limb _ high) = addInt 30 (bitLength high)

instance Ord Wide where
  compare (Top x) (Top y) = compare x y
  compare x y = case compare (highLimbs x) (highLimbs y) of
    EQ -> compare (lowLimb x) (lowLimb y)
    decided -> decided

instance Num Wide where
  x + y = linear 1 x 1 y 0
  x - y = linear 1 x (subInt 0 1) y 0
  Top a * y = times a y
  Limb a high * y = linear a y 1 (limb 0 (high * y)) 0
  abs x = signum x * x
  signum x = Top (signum (topLimb x))
  fromInteger n = widen (integerToInt n)

-- Neither may be negative.
divideWide :: Wide -> Wide -> (Wide, Wide)
divideWide x y
  | x < y = (Top 0, x)
  | otherwise = case divideWide x (times 2 y) of
      (!q, !r) -> if r < y then (times 2 q, r) else (linear 2 q 0 q 1, r - y)
