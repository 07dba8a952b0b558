-- What Data.List adds. Tests are given their operands in the order that GHC's library gives them.

infix 5 \\

singleton :: a -> [a]
singleton x = [x]

uncons :: [a] -> Maybe (a, [a])
uncons [] = Nothing
uncons (x : xs) = Just (x, xs)

foldl1' :: (a -> a -> a) -> [a] -> a
foldl1' _ [] = emptyList "foldl1'"
foldl1' f (x : xs) = foldl' f x xs

scanl' :: (b -> a -> b) -> b -> [a] -> [b]
scanl' f !total xs = total : if null xs then [] else scanl' f (f total (head xs)) (tail xs)

iterate' :: (a -> a) -> a -> [a]
iterate' f x = let !next = f x in x : iterate' f next

unfoldr :: (b -> Maybe (a, b)) -> b -> [a]
unfoldr step seed = case step seed of
  Nothing -> []
  Just (x, next) -> x : unfoldr step next

intersperse :: a -> [a] -> [a]
intersperse _ [] = []
intersperse between (first : others) = first : foldrList (\x rest -> between : x : rest) [] others

intercalate :: [a] -> [[a]] -> [a]
intercalate between parts = concatMapList id (intersperse between parts)

transpose :: [[a]] -> [[a]]
transpose [] = []
transpose ([] : rows) = transpose rows
transpose rows = [x | x : _ <- rows] : transpose [xs | _ : xs <- rows]

inits, tails, subsequences, permutations :: [a] -> [[a]]
inits xs = [] : zipWith (\count _ -> take count xs) (enumFrom 1) xs
tails xs = xs : if null xs then [] else tails (tail xs)
subsequences whole = [] : inhabited whole
  where
    inhabited [] = []
    inhabited (x : xs) = [x] : concatMapList (\later -> [later, x : later]) (inhabited xs)

-- Each element in turn goes before some element of each arrangement of those that precede it.
permutations whole = whole : go [] whole
  where
    go _ [] = []
    go earlier (x : later) =
      concatMapList (placings x later) (permutations earlier) ++ go (x : earlier) later
    placings _ _ [] = []
    placings x later (y : ys) = (x : y : ys ++ later) : map (y :) (placings x later ys)

dropWhileEnd :: (a -> Bool) -> [a] -> [a]
dropWhileEnd test = foldrList (\x rest -> if test x && null rest then [] else x : rest) []

partition :: (a -> Bool) -> [a] -> ([a], [a])
partition test = partitionEithers . map (\x -> if test x then Left x else Right x)

stripPrefix :: Eq a => [a] -> [a] -> Maybe [a]
stripPrefix [] ys = Just ys
stripPrefix (x : xs) (y : ys) | x == y = stripPrefix xs ys
stripPrefix _ _ = Nothing

isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf :: Eq a => [a] -> [a] -> Bool
isPrefixOf part whole = isJust (stripPrefix part whole)
isSuffixOf part whole = measure part whole
  where
    measure [] ahead = part == foldl' (\rest _ -> tail rest) whole ahead
    measure (_ : xs) ahead = not (null ahead) && measure xs (tail ahead)
isInfixOf part whole = any (isPrefixOf part) (tails whole)
isSubsequenceOf [] _ = True
isSubsequenceOf _ [] = False
isSubsequenceOf part@(x : xs) (y : ys) = isSubsequenceOf (if x == y then xs else part) ys

findIndices :: (a -> Bool) -> [a] -> [Int]
findIndices test xs = [index | (x, index) <- zip xs (enumFrom 0), test x]

findIndex :: (a -> Bool) -> [a] -> Maybe Int
findIndex test xs = listToMaybe (findIndices test xs)

elemIndices :: Eq a => a -> [a] -> [Int]
elemIndices x = findIndices (x ==)

elemIndex :: Eq a => a -> [a] -> Maybe Int
elemIndex x = findIndex (x ==)

group :: Eq a => [a] -> [[a]]
group = groupBy (==)

groupBy :: (a -> a -> Bool) -> [a] -> [[a]]
groupBy _ [] = []
groupBy same (x : xs) = let (run, rest) = span (same x) xs in (x : run) : groupBy same rest

nub :: Eq a => [a] -> [a]
nub = nubBy (==)

nubBy :: (a -> a -> Bool) -> [a] -> [a]
nubBy same = go []
  where
    go _ [] = []
    go seen (x : xs) = if isAmong x seen then go seen xs else x : go (x : seen) xs
    isAmong _ [] = False
    isAmong x (old : others) = if same old x then True else isAmong x others

delete :: Eq a => a -> [a] -> [a]
delete = deleteBy (==)

deleteBy :: (a -> a -> Bool) -> a -> [a] -> [a]
deleteBy _ _ [] = []
deleteBy same x (y : ys) = if same x y then ys else y : deleteBy same x ys

(\\), union, intersect :: Eq a => [a] -> [a] -> [a]
(\\) = deleteFirstsBy (==)
union = unionBy (==)
intersect = intersectBy (==)

deleteFirstsBy, unionBy, intersectBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
deleteFirstsBy same = foldl (flip (deleteBy same))
unionBy same xs ys = xs ++ deleteFirstsBy same (nubBy same ys) xs
intersectBy same xs ys = if null xs || null ys then [] else filter (\x -> any (same x) ys) xs

insert :: Ord a => a -> [a] -> [a]
insert = insertBy compare

insertBy :: (a -> a -> Ordering) -> a -> [a] -> [a]
insertBy order x (y : ys) | GT <- order x y = y : insertBy order x ys
insertBy _ x ys = x : ys

sort :: Ord a => [a] -> [a]
sort = sortBy compare

sortOn :: Ord b => (a -> b) -> [a] -> [a]
sortOn key = map snd . sortBy (comparing fst) . map (\x -> let !k = key x in (k, x))

-- Finds the runs that are in order or in reverse order, and merges neighbours until one is left.
-- GHC makes the same comparisons, so an inconsistent order gives the same list.
sortBy :: (a -> a -> Ordering) -> [a] -> [a]
sortBy order = mergeAll . runs
  where
    isAfter x y = case order x y of { GT -> True; _ -> False }
    runs (x : y : rest) = if isAfter x y then falling y [x] rest else rising y [x] rest
    runs short = [short]
    falling x run (y : rest) | isAfter x y = falling y (x : run) rest
    falling x run rest = (x : run) : runs rest
    rising x run (y : rest) | not (isAfter x y) = rising y (x : run) rest
    rising x run rest = reverse (x : run) : runs rest
    mergeAll [run] = run
    mergeAll several = mergeAll (mergePairs several)
    mergePairs (xs : ys : rest) = let !merged = merge xs ys in merged : mergePairs rest
    mergePairs short = short
    merge left@(x : xs) right@(y : ys) =
      if isAfter x y then y : merge left ys else x : merge xs right
    merge [] right = right
    merge left [] = left

genericLength :: Num i => [a] -> i
genericLength = foldrList (\_ count -> 1 + count) 0

genericTake, genericDrop :: Integral i => i -> [a] -> [a]
genericTake count xs =
  if count <= 0 || null xs then [] else head xs : genericTake (count - 1) (tail xs)
genericDrop count xs = if count <= 0 || null xs then xs else genericDrop (count - 1) (tail xs)

genericReplicate :: Integral i => i -> a -> [a]
genericReplicate count x = genericTake count (repeat x)
