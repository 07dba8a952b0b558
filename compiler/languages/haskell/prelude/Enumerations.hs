-- Enum and Bounded.

class Bounded a where
  minBound, maxBound :: a

class Enum a where
  succ, pred :: a -> a
  toEnum :: Int -> a
  fromEnum :: a -> Int
  enumFrom :: a -> [a]
  enumFromThen, enumFromTo :: a -> a -> [a]
  enumFromThenTo :: a -> a -> a -> [a]
  succ x = toEnum (addInt (fromEnum x) 1)
  pred x = toEnum (subInt (fromEnum x) 1)
  enumFrom x = map toEnum (enumFrom (fromEnum x))
  enumFromThen x y = map toEnum (enumFromThen (fromEnum x) (fromEnum y))
  enumFromTo x end = map toEnum (enumFromTo (fromEnum x) (fromEnum end))
  enumFromThenTo x y end = map toEnum (enumFromThenTo (fromEnum x) (fromEnum y) (fromEnum end))

boundedFromThen :: (Enum a, Bounded a) => a -> a -> [a]
boundedFromThen x y = enumFromThenTo x y (if fromEnum y < fromEnum x then minBound else maxBound)

instance Enum Int where
  succ n
    | eqInt n maxBound = error "Prelude.Enum.succ{Int}: tried to take `succ' of maxBound"
    | otherwise = addInt n 1
  pred n
    | eqInt n minBound = error "Prelude.Enum.pred{Int}: tried to take `pred' of minBound"
    | otherwise = subInt n 1
  toEnum n = n
  fromEnum n = n
  enumFrom n = enumFromTo n maxBound
  enumFromThen = boundedFromThen
  enumFromTo start end = if ltInt end start then [] else go start
    where go !n = n : if eqInt n end then [] else go (addInt n 1)
  enumFromThenTo !start !second !end
    | isPast start end = []
    | isPast second end = [start]
    | otherwise = go start
    where
      isPast x y = if leInt start second then ltInt y x else ltInt x y
      step = subInt second start
      go !n = n : if isPast n (subInt end step) then [] else go (addInt n step)

-- A list that runs past 64 bits goes on, but each later element stops the run.
instance Enum Integer where
  succ n = n + 1
  pred n = n - 1
  toEnum n = intToInteger n
  fromEnum n = integerToInt n
  enumFrom !n
    | eqInteger n 9223372036854775807 = n : repeat integerOverflow
    | otherwise = n : enumFrom (addInteger n 1)
  enumFromThen !x y =
    x : map toEnum (tail (enumFromThen (fromEnum x) (fromEnum y))) ++ repeat integerOverflow
  enumFromTo start end = if ltInteger end start then [] else go start
    where go !n = n : if eqInteger n end then [] else go (addInteger n 1)

instance Enum Char where
  toEnum n = chr n
  fromEnum c = ord c
  enumFrom c = enumFromTo c maxBound
  enumFromThen = boundedFromThen

instance Bounded Bool where
  minBound = False
  maxBound = True

instance Enum Bool where
  toEnum 0 = False
  toEnum 1 = True
  toEnum _ = error "Prelude.Enum.Bool.toEnum: bad argument"
  fromEnum x = if x then 1 else 0
  enumFrom x = enumFromTo x True
  enumFromThen = boundedFromThen

instance Enum () where
  toEnum n = if n == 0 then () else error "Prelude.Enum.().toEnum: bad argument"
  fromEnum () = 0
  enumFrom () = [()]

-- Each element is worked out from the first, so that errors of rounding do not add up.
fractionsFrom :: Fractional a => a -> [a]
fractionsFrom start = counted (start +) 0

fractionsFromThen :: Fractional a => a -> a -> [a]
fractionsFromThen start second = let step = second - start in counted (\k -> start + k * step) 0

counted :: Num a => (a -> a) -> a -> [a]
counted element k = let !x = element k in x : counted element (k + 1)

fractionsFromTo :: (Ord a, Fractional a) => a -> a -> [a]
fractionsFromTo start end = takeWhile (<= end + 1 / 2) (fractionsFrom start)

fractionsFromThenTo :: (Ord a, Fractional a) => a -> a -> a -> [a]
fractionsFromThenTo start second end = takeWhile isWithin (fractionsFromThen start second)
  where
    limit = end + (second - start) / 2
    isWithin x = if second >= start then x <= limit else x >= limit
