-- The list functions of the Prelude and of Data.List, and how lazy they are.
import Data.List

-- Its equality is not symmetric, and its order is not transitive.
newtype Odd = Odd Int

instance Show Odd where
  show (Odd n) = show n

instance Eq Odd where
  Odd x == Odd y = mod y x == 0

instance Ord Odd where
  compare (Odd x) (Odd y) = toEnum (mod (x * x + 2 * y + x * y) 3)

odds, others :: [Odd]
odds = map Odd [6, 2, 12, 3, 4, 9, 5, 10, 7, 8, 14, 1, 11]
others = map Odd [4, 15, 3, 30, 13]

unending :: String -> String
unending text = text ++ undefined

main :: IO ()
main = do
  print (head "abc", last "abc", tail "abc", init "abc", reverse "abc", "abc" !! 1, uncons "ab")
  print (uncons "", singleton 'a')
  print (map succ "abc", filter (> 'a') "abc", take (-1) "a", take 5 "ab", drop 1 "ab", drop 5 "ab")
  print (splitAt 1 "abc")
  print (takeWhile (< 'c') ['a' ..], dropWhile (< 'b') "aba", dropWhileEnd (< 'b') "aba")
  print (span (< 'b') "aba", break (> 'a') "aba")
  print (take 5 (cycle "ab"), take 2 (repeat 'a'), replicate 2 'a', take 3 (iterate succ 'a'))
  print (take 3 (iterate' succ 'a'))
  print (scanl (-) 0 [1, 2], scanl' (-) 0 [1, 2], scanl1 (-) [1, 2, 3], scanr (-) 0 [1, 2])
  print (scanr1 (-) [1, 2, 3], scanr1 max "")
  print (foldl (-) 0 [1, 2], foldl' (-) 0 [1, 2], foldr (-) 0 [1, 2], foldl1 (-) [1, 2, 4])
  print (foldl1' (-) [1, 2], foldr1 (-) [1, 2, 4])
  print (zip "ab" [1 ..], zip3 "ab" "cde" "fg", zipWith max "ad" "bc")
  print (zipWith3 (\x y z -> [x, y, z]) "a" "b" "cd")
  print (unzip (zip "ab" "cd"), unzip3 (zip3 "ab" "cd" "ef"), lookup 'b' (zip "abc" [1 ..]))
  print (lookup 'z' (zip "a" "b"))
  print (map lines ["", "\n", "a\n\nb", "a\n"], words " a\tb\n c ", unlines ["a", ""])
  print (unwords ["a", "", "b"], unwords [])
  print (concat ["a", "bc"], concatMap show [1, 2], and [], or (repeat True), all even [2 ..])
  print (any odd [2], null [1 ..])
  print (length "abc", sum [0.1, 0.2, 0.3], product [1 .. 5], maximum "aca", minimum "bab")
  print (notElem 'a' "b", find (> 2) [1 ..])
  print (intersperse ',' "abc", intercalate ", " ["a", "b"], transpose ["abc", "", "d", "ef"])
  print (inits "ab", tails "ab")
  print (subsequences "abc", permutations "abcd", take 3 (subsequences [1 ..]))
  print (map (take 3) (take 6 (permutations [1 ..])))
  print (unfoldr (\n -> if n > 2 then Nothing else Just (n, n + 1)) 0, partition even [1 .. 5])
  print (group "aabca", groupBy (<) "acba")
  print (stripPrefix "a" "ab", stripPrefix "b" "ab")
  print ([f p "abcd" | f <- [isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf], p <- ["", "ab", "cd", "ad", "abcde"]])
  print (findIndex (> 'a') "abc", findIndices (> 'a') "abc", elemIndex 'z' "a")
  print (elemIndices 'a' "aba")
  print (sort "banana", sortBy (flip compare) "banana", sortOn length ["bb", "c", "aa", "a"])
  print (insert 'b' "ac", insertBy (flip compare) 'b' "ca")
  print (maximumBy (\x y -> compare (fst x) (fst y)) (zip "abb" [1 ..]))
  print (minimumBy (\x y -> compare (fst x) (fst y)) (zip "aab" [1 ..]))
  print (nubBy (<) "bca", deleteBy (<) 'b' "abc", deleteFirstsBy (<) "abc" "a")
  print (unionBy (<) "b" "ac", intersectBy (<) "abc" "b")
  print (mapAccumL (\s x -> (s + x, s)) 0 [1, 2, 3], mapAccumR (\s x -> (s + x, s)) 0 [1, 2, 3])
  print (genericLength "ab" :: Double, genericTake 1 "ab", genericDrop 1 "ab")
  print (genericReplicate 2 'a')
  print (nub odds, delete (Odd 4) odds, odds \\ others, union others odds, intersect odds others)
  print (group odds)
  print (elem (Odd 30) odds, elem (Odd 2) [Odd 4], lookup (Odd 4) (zip odds [0 ..]))
  print (elemIndices (Odd 4) odds)
  print [f [Odd 2] [Odd 4] | f <- [isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf, (==)]]
  print (sort odds, sort (reverse odds), sortOn id odds, insert (Odd 5) odds, maximum odds)
  print (minimum odds, maximumBy compare odds, minimumBy compare odds)
  print (length (undefined :: (Int, Int)), take 0 (error "not needed" :: String))
  print (take 2 (unending "ab"), take 0 (unending ""), fst (splitAt 1 (unending "a")))
  print (zip "" (unending ""), take 1 (scanl max 'a' undefined))
  print (take 2 (head (lines (unending "ab"))), take 1 (words (unending "a ")))
  print (take 2 (unwords ("a" : undefined : [])), take 2 (unlines ("a" : undefined)))
  print (take 1 (intersperse ',' (unending "a")), take 2 (inits (unending "a")))
  print (length (take 1 (tails undefined)), take 1 (fst (span (> ' ') (unending "a"))))
  print (take 2 (fst (partition even [1 ..])), take 2 (nub [1 ..]))
  print (take 2 (fst (unzip (zip [1 ..] [1 ..]))), take 1 (dropWhileEnd (== ' ') (unending "a")))
  print (take 2 (map (take 2) (transpose (repeat [1 ..]))))
  print (take 2 (snd (mapAccumL (\s x -> (x, s)) 0 [1 ..])), foldl (\_ x -> x) 'a' [undefined, 'b'])
  print (length (sort [undefined :: Int]), isInfixOf [3, 4] [1 ..])
  print (take 1 (head (group (unending "a"))), isSuffixOf [1 ..] [1])
