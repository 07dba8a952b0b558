-- The list functions of the Prelude.

infixl 9 !!
infixr 5 ++

emptyList :: String -> a
emptyList name = error ("Prelude." ++ name ++ ": empty list")

foldrList :: (a -> b -> b) -> b -> [a] -> b
foldrList _ end [] = end
foldrList f end (x : xs) = f x (foldrList f end xs)

concatMapList :: (a -> [b]) -> [a] -> [b]
concatMapList _ [] = []
concatMapList f (x : xs) = case f x of
  [] -> concatMapList f xs
  ys -> ys ++ concatMapList f xs

(++) :: [a] -> [a] -> [a]
[] ++ ys = ys
(x : xs) ++ ys = x : (xs ++ ys)

map :: (a -> b) -> [a] -> [b]
map _ [] = []
map f (x : xs) = f x : map f xs

filter, takeWhile, dropWhile :: (a -> Bool) -> [a] -> [a]
filter _ [] = []
filter test (x : xs) = if test x then x : filter test xs else filter test xs
takeWhile _ [] = []
takeWhile test (x : xs) = if test x then x : takeWhile test xs else []
dropWhile _ [] = []
dropWhile test whole@(x : xs) = if test x then dropWhile test xs else whole

head, last :: [a] -> a
head [] = emptyList "head"
head (x : _) = x
last [] = emptyList "last"
last [x] = x
last (_ : xs) = last xs

tail, init, reverse, cycle :: [a] -> [a]
tail [] = emptyList "tail"
tail (_ : xs) = xs
init [] = emptyList "init"
init [_] = []
init (x : xs) = x : init xs
reverse = go []
  where
    go done [] = done
    go done (x : xs) = go (x : done) xs
cycle [] = emptyList "cycle"
cycle xs = let endless = xs ++ endless in endless

(!!) :: [a] -> Int -> a
xs !! index
  | ltInt index 0 = error "Prelude.!!: negative index"
  | otherwise = case drop index xs of
      [] -> error "Prelude.!!: index too large"
      x : _ -> x

take, drop :: Int -> [a] -> [a]
take count xs
  | leInt count 0 = []
  | otherwise = case xs of
      [] -> []
      x : rest -> x : take (subInt count 1) rest
drop count xs
  | leInt count 0 = xs
  | otherwise = case xs of
      [] -> []
      _ : rest -> let !fewer = subInt count 1 in drop fewer rest

splitAt :: Int -> [a] -> ([a], [a])
splitAt count xs = if leInt count 0 then ([], xs) else seq xs (take count xs, drop count xs)

span, break :: (a -> Bool) -> [a] -> ([a], [a])
span test (x : xs) | test x = let parts = span test xs in (x : fst parts, snd parts)
span _ xs = ([], xs)
break test = span (not . test)

repeat :: a -> [a]
repeat x = let endless = x : endless in endless

replicate :: Int -> a -> [a]
replicate count x = take count (repeat x)

iterate :: (a -> a) -> a -> [a]
iterate f x = x : iterate f (f x)

lookup :: Eq a => a -> [(a, b)] -> Maybe b
lookup _ [] = Nothing
lookup wanted ((key, value) : rest) = if wanted == key then Just value else lookup wanted rest

scanl :: (b -> a -> b) -> b -> [a] -> [b]
scanl f total xs = total : case xs of
  [] -> []
  x : rest -> scanl f (f total x) rest

scanr :: (a -> b -> b) -> b -> [a] -> [b]
scanr _ end [] = [end]
scanr f end (x : xs) = let later = scanr f end xs in f x (head later) : later

scanl1, scanr1 :: (a -> a -> a) -> [a] -> [a]
scanl1 _ [] = []
scanl1 f (x : xs) = scanl f x xs
scanr1 f (x : xs@(_ : _)) = let later = scanr1 f xs in f x (head later) : later
scanr1 _ xs = xs

zip :: [a] -> [b] -> [(a, b)]
zip (x : xs) (y : ys) = (x, y) : zip xs ys
zip _ _ = []

zip3 :: [a] -> [b] -> [c] -> [(a, b, c)]
zip3 = zipWith3 (\x y z -> (x, y, z))

zipWith :: (a -> b -> c) -> [a] -> [b] -> [c]
zipWith f (x : xs) (y : ys) = f x y : zipWith f xs ys
zipWith _ _ _ = []

zipWith3 :: (a -> b -> c -> d) -> [a] -> [b] -> [c] -> [d]
zipWith3 f xs ys zs = zipWith id (zipWith f xs ys) zs

unzip :: [(a, b)] -> ([a], [b])
unzip = foldrList (\(x, y) ~(xs, ys) -> (x : xs, y : ys)) ([], [])

unzip3 :: [(a, b, c)] -> ([a], [b], [c])
unzip3 = foldrList (\(x, y, z) ~(xs, ys, zs) -> (x : xs, y : ys, z : zs)) ([], [], [])

lines, words :: String -> [String]
lines [] = []
lines text = let (line, rest) = break (eqChar '\n') text in line : lines (drop 1 rest)
words text = case dropWhile isSpace text of
  [] -> []
  start -> let (word, rest) = break isSpace start in word : words rest

unlines, unwords :: [String] -> String
unlines = foldrList (\line rest -> line ++ '\n' : rest) []
unwords = intercalate " "
