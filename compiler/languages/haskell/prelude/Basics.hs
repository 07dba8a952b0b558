-- Functions, Booleans, pairs, Maybe, Either, and failure.

infixr 9 .
infixr 3 &&
infixr 2 ||
infixl 1 &
infixr 0 $, $!, `seq`
infixl 0 `on`

type String = [Char]

data Maybe a = Nothing | Just a deriving (Eq, Ord, Show)
data Either a b = Left a | Right b deriving (Eq, Ord, Show)

id :: a -> a
id x = x

const :: a -> b -> a
const x _ = x

asTypeOf :: a -> a -> a
asTypeOf x _ = x

(.) :: (b -> c) -> (a -> b) -> a -> c
(.) f g = \x -> f (g x)

flip :: (a -> b -> c) -> b -> a -> c
flip f x y = f y x

($), ($!) :: (a -> b) -> a -> b
($) f x = f x
($!) f !x = f x

(&) :: a -> (a -> b) -> b
x & f = f x

seq :: a -> b -> b
seq !_ y = y

on :: (b -> b -> c) -> (a -> b) -> a -> a -> c
on combine key = \x y -> combine (key x) (key y)

fix :: (a -> a) -> a
fix f = let result = f result in result

until :: (a -> Bool) -> (a -> a) -> a -> a
until done step x = if done x then x else until done step (step x)

otherwise :: Bool
otherwise = True

not :: Bool -> Bool
not x = if x then False else True

(&&), (||) :: Bool -> Bool -> Bool
x && y = if x then y else False
x || y = if x then True else y

bool :: a -> a -> Bool -> a
bool no yes condition = if condition then yes else no

fst :: (a, b) -> a
fst (x, _) = x

snd :: (a, b) -> b
snd (_, y) = y

swap :: (a, b) -> (b, a)
swap (x, y) = (y, x)

curry :: ((a, b) -> c) -> a -> b -> c
curry f x y = f (x, y)

uncurry :: (a -> b -> c) -> (a, b) -> c
uncurry f pair = f (fst pair) (snd pair)

maybe :: b -> (a -> b) -> Maybe a -> b
maybe fallback _ Nothing = fallback
maybe _ f (Just x) = f x

isJust, isNothing :: Maybe a -> Bool
isJust = maybe False (const True)
isNothing = maybe True (const False)

fromJust :: Maybe a -> a
fromJust = fromMaybe (error "Maybe.fromJust: Nothing")

fromMaybe :: a -> Maybe a -> a
fromMaybe fallback Nothing = fallback
fromMaybe _ (Just x) = x

maybeToList :: Maybe a -> [a]
maybeToList = maybe [] singleton

listToMaybe :: [a] -> Maybe a
listToMaybe [] = Nothing
listToMaybe (x : _) = Just x

catMaybes :: [Maybe a] -> [a]
catMaybes = mapMaybe id

mapMaybe :: (a -> Maybe b) -> [a] -> [b]
mapMaybe _ [] = []
mapMaybe f (x : xs) = case f x of
  Nothing -> mapMaybe f xs
  Just y -> y : mapMaybe f xs

either :: (a -> c) -> (b -> c) -> Either a b -> c
either f _ (Left x) = f x
either _ g (Right y) = g y

isLeft, isRight :: Either a b -> Bool
isLeft = either (const True) (const False)
isRight = either (const False) (const True)

fromLeft :: a -> Either a b -> a
fromLeft fallback = either id (const fallback)

fromRight :: b -> Either a b -> b
fromRight fallback = either (const fallback) id

lefts :: [Either a b] -> [a]
lefts = mapMaybe (either Just (const Nothing))

rights :: [Either a b] -> [b]
rights = mapMaybe (either (const Nothing) Just)

partitionEithers :: [Either a b] -> ([a], [b])
partitionEithers [] = ([], [])
partitionEithers (Left x : rest) = let (xs, ys) = partitionEithers rest in (x : xs, ys)
partitionEithers (Right y : rest) = let (xs, ys) = partitionEithers rest in (xs, y : ys)

error, errorWithoutStackTrace :: [Char] -> a
error message = abortRun (writeAll writeErrorChar ("Main: " ++ message ++ "\n"))
errorWithoutStackTrace message = error message

undefined :: a
undefined = error "Prelude.undefined"

patternFailure :: String -> a
patternFailure message = error message

-- Stops a run that GHC would finish, where this library cannot be sure of the same result.
notReproduced :: String -> a
notReproduced what = error ("Specimen does not support " ++ what)
