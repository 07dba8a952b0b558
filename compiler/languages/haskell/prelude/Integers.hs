-- Int wraps at 64 bits. Integer has 64 bits too, and stops the run where a result does not fit.

foreign import prim "eq" eqInt :: Int -> Int -> Bool
foreign import prim "lt" ltInt :: Int -> Int -> Bool
foreign import prim "le" leInt :: Int -> Int -> Bool
foreign import prim "wrappingAdd" addInt :: Int -> Int -> Int
foreign import prim "wrappingSub" subInt :: Int -> Int -> Int
foreign import prim "wrappingMul" mulInt :: Int -> Int -> Int
foreign import prim "div" quotInt :: Int -> Int -> Int
foreign import prim "rem" remInt :: Int -> Int -> Int
foreign import prim "and" andInt :: Int -> Int -> Int
foreign import prim "xor" xorInt :: Int -> Int -> Int
foreign import prim "shl" shiftLeft :: Int -> Int -> Int
foreign import prim "shr" shiftRight :: Int -> Int -> Int
foreign import prim "eq" eqInteger :: Integer -> Integer -> Bool
foreign import prim "lt" ltInteger :: Integer -> Integer -> Bool
foreign import prim "le" leInteger :: Integer -> Integer -> Bool
foreign import prim "wrappingAdd" addInteger :: Integer -> Integer -> Integer
foreign import prim "wrappingSub" subInteger :: Integer -> Integer -> Integer
foreign import prim "wrappingMul" mulInteger :: Integer -> Integer -> Integer
foreign import prim "addOverflows" addOverflows :: Integer -> Integer -> Bool
foreign import prim "subOverflows" subOverflows :: Integer -> Integer -> Bool
foreign import prim "mulOverflows" mulOverflows :: Integer -> Integer -> Bool
foreign import prim "convert" intToInteger :: Int -> Integer
foreign import prim "convert" integerToInt :: Integer -> Int

instance Eq Int where
  x == y = eqInt x y
  x /= y = if eqInt x y then False else True

instance Ord Int where
  compare x y = if ltInt x y then LT else if eqInt x y then EQ else GT
  x < y = ltInt x y
  x <= y = leInt x y
  x > y = ltInt y x
  x >= y = leInt y x

instance Bounded Int where
  minBound = subInt (subInt 0 maxBound) 1
  maxBound = 9223372036854775807

instance Num Int where
  x + y = addInt x y
  x - y = subInt x y
  x * y = mulInt x y
  negate x = subInt 0 x
  abs x = if ltInt x 0 then subInt 0 x else x
  signum x = if ltInt x 0 then subInt 0 1 else if eqInt x 0 then 0 else 1
  fromInteger n = integerToInt n

instance Real Int where
  toRational n = intToInteger n :% 1

instance Integral Int where
  quot x y
    | eqInt y 0 = divideByZero
    | quotOverflows x y = error "arithmetic overflow"
    | otherwise = quotInt x y
  rem !x y
    | eqInt y 0 = divideByZero
    | eqInt (addInt y 1) 0 = 0
    | otherwise = remInt x y
  div x y = let !q = quot x y in if signsDiffer (remInt x y) y then subInt q 1 else q
  mod x y = let !r = rem x y in if signsDiffer r y then addInt r y else r
  quotRem x y = let !r = rem x y in (quot x y, r)
  divMod x y = let !r = mod x y in (div x y, r)
  toInteger n = intToInteger n

quotOverflows, signsDiffer :: Int -> Int -> Bool
quotOverflows x y = if eqInt (addInt y 1) 0 then eqInt x minBound else False
signsDiffer remainder y = if eqInt remainder 0 then False else ltInt (xorInt remainder y) 0

divideByZero :: a
divideByZero = error "divide by zero"

integerOverflow :: a
integerOverflow = error "Integer overflow: the result is beyond Specimen's limit of 64 bits"

instance Eq Integer where
  x == y = eqInteger x y
  x /= y = if eqInteger x y then False else True

instance Ord Integer where
  compare x y = if ltInteger x y then LT else if eqInteger x y then EQ else GT
  x < y = ltInteger x y
  x <= y = leInteger x y
  x > y = ltInteger y x
  x >= y = leInteger y x

instance Num Integer where
  x + y = if addOverflows x y then integerOverflow else addInteger x y
  x - y = if subOverflows x y then integerOverflow else subInteger x y
  x * y = if mulOverflows x y then integerOverflow else mulInteger x y
  abs x = if ltInteger x 0 then 0 - x else x
  signum x = intToInteger (signum (integerToInt x))
  fromInteger n = n

instance Real Integer where
  toRational n = n :% 1

instance Integral Integer where
  quot x y = quotientBy quot (integerToInt x) (integerToInt y)
  div x y = quotientBy div (integerToInt x) (integerToInt y)
  rem x y = intToInteger (rem (integerToInt x) (integerToInt y))
  mod x y = intToInteger (mod (integerToInt x) (integerToInt y))
  quotRem x y = let !r = rem x y in (quot x y, r)
  divMod x y = let !r = mod x y in (div x y, r)
  toInteger n = n

quotientBy :: (Int -> Int -> Int) -> Int -> Int -> Integer
quotientBy divide x y = if quotOverflows x y then integerOverflow else intToInteger (divide x y)
