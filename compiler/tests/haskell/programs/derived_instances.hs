data Unit = Unit deriving (Eq, Ord, Show, Enum, Bounded)
data Day = Mon | Tue | Wed | Thu | Fri deriving (Eq, Ord, Show, Enum, Bounded)
data Both a b = Both a b deriving (Eq, Ord, Show, Bounded)
data Phantom a = Phantom deriving (Eq, Show)
data Swapped a b = Swapped b [a] deriving (Eq, Show)
newtype Age = Age Int deriving (Eq, Ord, Show, Bounded)
newtype Wrap a = Wrap { unwrap :: a } deriving (Eq, Ord, Show)
data Braces = Braces {} deriving Show
data Applied f a = Applied (f a) a deriving (Eq, Show)
data Symbolic = Fields { _count :: Int, x' :: Double } | (:#) Int Int deriving Show

infixl 6 :+
infixr 7 :*
infix 4 `Is`
data E = N Int | E :+ E | E :* E | E `Is` E | Int :? Bool deriving (Eq, Ord, Show)

data Even = Z | E Odd deriving (Eq, Show)
data Odd = O Even deriving (Eq, Show)

next :: (Eq a, Enum a, Bounded a) => a -> a
next x = if x == maxBound then minBound else succ x

main :: IO ()
main = do
  print ([Unit ..], [Tue ..], [Mon, Wed ..], [Fri, Thu ..], map next [Mon, Fri], fromEnum Thu)
  print (minBound :: Both Day Bool, maxBound :: Age, toEnum 2 :: Day)
  print (Both (-1) (Just (-2.5)), Both "s" 'c' < Both "s" 'd', max (Age 3) (Age (-3)))
  print (Phantom :: Phantom (), Swapped True "a" == Swapped True "b")
  print (Just (Wrap (-1)), Wrap (Wrap [Wrap ()]), Just Braces, Applied "a" 'b')
  print [Fields 1 (-2), 3 :# 4]
  print (N 1 :+ N 2 :+ N 3 :* N (-4) :* N 5 `Is` N 0, Just ((-1) :? True))
  print (compare (N 9) (N 1 :+ N 1), N 1 :* N 2 >= N 1 :* N 3, E (O Z), E (O Z) /= Z)
  putStrLn (showsPrec 11 (Age 1) "" ++ showList [Mon] "")
