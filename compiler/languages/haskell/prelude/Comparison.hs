-- Eq and Ord.

infix 4 ==, /=, <, <=, >, >=

data Ordering = LT | EQ | GT deriving (Eq, Ord, Show, Enum, Bounded)

class Eq a where
  (==), (/=) :: a -> a -> Bool
  x == y = not (x /= y)
  x /= y = not (x == y)

class Eq a => Ord a where
  compare :: a -> a -> Ordering
  (<), (<=), (>), (>=) :: a -> a -> Bool
  max, min :: a -> a -> a
  compare x y
    | x == y = EQ
    | x <= y = LT
    | otherwise = GT
  x < y = case compare x y of { LT -> True; _ -> False }
  x <= y = case compare x y of { GT -> False; _ -> True }
  x > y = case compare x y of { GT -> True; _ -> False }
  x >= y = case compare x y of { LT -> False; _ -> True }
  max x y = if x <= y then y else x
  min x y = if x <= y then x else y

comparing :: Ord a => (b -> a) -> b -> b -> Ordering
comparing key x y = compare (key x) (key y)

-- For derived instances.
foreign import prim "tagOf" constructorIndex :: a -> Int

thenCompare :: Ordering -> Ordering -> Ordering
thenCompare EQ next = next
thenCompare decided _ = decided

thenLess :: Ordering -> Bool -> Bool
thenLess LT _ = True
thenLess EQ next = next
thenLess GT _ = False

instance Eq Bool where
  x == y = if x then y else not y

instance Ord Bool where
  compare x y = compare (fromEnum x) (fromEnum y)

instance Eq a => Eq [a] where
  [] == [] = True
  (x : xs) == (y : ys) = if x == y then xs == ys else False
  _ == _ = False

instance Ord a => Ord [a] where
  compare [] [] = EQ
  compare [] _ = LT
  compare _ [] = GT
  compare (x : xs) (y : ys) = case compare x y of
    EQ -> compare xs ys
    decided -> decided

eqString :: String -> String -> Bool
eqString [] [] = True
eqString (x : xs) (y : ys) = if eqChar x y then eqString xs ys else False
eqString _ _ = False

newtype Down a = Down {getDown :: a} deriving (Eq)

instance Ord a => Ord (Down a) where
  compare (Down x) (Down y) = compare y x

instance Show a => Show (Down a) where
  showsPrec level (Down x) = showParen (level > 10) (showString "Down " . showsPrec 11 x)
