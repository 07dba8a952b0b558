-- Functions, Maybe, Either, comparison and output.
import Data.Bool
import Data.Either
import Data.Function
import Data.Maybe
import Data.Ord
import Data.Tuple

mixed :: [Either Int Char]
mixed = [Left 1, Right 'a', Left 2]

relations :: Ord a => a -> a -> (Ordering, [Bool])
relations x y = (compare x y, [x == y, x /= y, x < y, x <= y, x > y, x >= y])

-- Equal ones can be told apart.
data Tagged = Tagged Int Char deriving (Show)

instance Eq Tagged where
  Tagged x _ /= Tagged y _ = x /= y

instance Ord Tagged where
  Tagged x _ <= Tagged y _ = x <= y

nan :: Double
nan = 0 / 0

main :: IO ()
main = do
  print (id 'a', const 'b' undefined, flip (++) "c" "d", asTypeOf 1 nan, succ . succ $ 'a')
  print (succ $! 'a')
  print ('a' & succ, on (+) length "ab" "c", take 3 (fix ('x' :)), until (> 100) (* 2) 1)
  print (seq [undefined] 'k')
  print (not True, False && undefined, True || undefined, otherwise, bool 'n' 'y' True)
  print (fst (1, 2), snd (1, 2), swap (1, 'a'), curry fst 1 2, uncurry (\_ _ -> 'z') undefined)
  print (maybe 0 succ (Just 1), isJust Nothing, isNothing Nothing, fromJust (Just 'a'))
  print (fromMaybe 'b' Nothing)
  print (maybeToList (Just 1), listToMaybe [1 ..], catMaybes [Just 1, Nothing])
  print (mapMaybe listToMaybe ["a", ""])
  print (map (either show pure) mixed, map isLeft mixed, map isRight mixed, lefts mixed)
  print (rights mixed)
  print (map (fromLeft 0) mixed, map (fromRight '-') mixed)
  print (take 3 (fst (partitionEithers (cycle mixed))))
  print [relations 1 (2 :: Int), relations 2 (2 :: Integer), relations 'b' 'a']
  print [relations False True]
  print [relations () (), relations LT GT, relations "ab" "abc", relations [2] [1 ..]]
  print [relations (1 :: Float) 2]
  print [relations Nothing (Just 1), relations (Right 1) (Left 'a'), relations (Down 1) (Down 2)]
  print [relations nan 1, relations 1 nan, relations [nan] [1], relations (1, nan) (1, 1)]
  print [relations (nan, 1) (1, 1)]
  print [relations (Just nan) (Just 1), relations (Left nan) (Left 1 :: Either Double ())]
  print [relations (Down nan) (Down 1)]
  print [relations (1, 2, nan) (1, 2, 3), relations (1, 2, 3, 4) (1, 2, 4, 3)]
  print [relations (1, 2, 3, 4, 5) (1, 2, 3, 4, 5)]
  print [relations (1, 2, 3, 4, 5, 7) (1, 2, 3, 4, 5, 6)]
  print [relations (1, 2, 3, 4, 5, 6, 7) (1, 2, 3, 4, 5, 6, 8)]
  print (max nan 1, max 1 nan, min nan 1, min 1 nan, max 0 (-0.0), min 0 (-0.0))
  print (comparing length "a" "bc")
  let longest end = ((), (), (), (), (), (), (), (), (), (), (), (), (), LT, end :: Char)
  print (longest 'a', relations (longest 'a') (longest 'b'))
  let (a, b) = (Tagged 1 'a', Tagged 1 'b')
  print (relations a b, max a b, min a b, maximum [a, b], minimum [a, b])
  print (max (Down a) (Down b), min (Down a) (Down b), max (Just a) (Just b), getDown (Down 1))
  print (Just (Down (-1)))
  print ((), (1, -2), (1, 2, 3, 4, 5, 6), Just (-1), Just (Left 1 :: Either Int ()))
  print ([Just Nothing :: Maybe (Maybe ())])
  putStrLn (showParen True (showChar 'a' . showString "bc" . shows 1 . showList [LT] . showsPrec 7 (-1)) "!")
  putChar 'a' >> putStr "λ→" >> putStrLn "😀"
  -- Only whole blocks of a string that fails are written.
  putStrLn (replicate 2050 'x' ++ errorWithoutStackTrace "stop")
