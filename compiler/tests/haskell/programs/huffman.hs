import Data.List (insertBy, sortBy, unfoldr, nub)
import Data.Maybe (fromJust, mapMaybe)
import Data.Char

data Bit = L | R deriving (Eq, Show)
data Tree a = Leaf Int a | Fork Int (Tree a) (Tree a)
type Table a = [(a, [Bit])]

weight (Leaf w _) = w
weight (Fork w _ _) = w

instance Eq (Tree a) where s == t = weight s == weight t
instance Ord (Tree a) where s <= t = weight s <= weight t

build :: Eq a => [a] -> Tree a
build xs = head . until single combine . sortBy compare $ leaves
  where leaves = [Leaf (length (filter (== x) xs)) x | x <- nub xs]
        single = null . tail
        combine (s : t : ts) = insertBy compare (Fork (weight s + weight t) s t) ts

table :: Tree a -> Table a
table (Leaf _ x) = [(x, [])]
table (Fork _ l r) = [(x, b : bs) | (b, t) <- [(L, l), (R, r)], (x, bs) <- table t]

encode t = concat . mapMaybe (`lookup` table t)

decode :: Tree a -> [Bit] -> [a]
decode root = unfoldr (\bits -> if bits == [] then Nothing else Just (walk root bits))
  where walk (Leaf _ x) bits = (x, bits)
        walk (Fork _ l _) (L : bits) = walk l bits
        walk (Fork _ _ r) (R : bits) = walk r bits

caesar :: Int -> String -> String
caesar n = map shift
  where shift c | isLower c = chr (ord 'a' + (ord c - ord 'a' + n) `mod` 26)
                | otherwise = c

main :: IO ()
main = let text = caesar 3 "go go gophers"
           tree = build text
           bits = encode tree text
       in do print (length bits, fromJust (lookup 'j' (table tree)))
             putStrLn (caesar (-3) (decode tree bits))
