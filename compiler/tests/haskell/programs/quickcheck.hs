-- Properties of any number of arguments, tried on every small value.
import Data.List (sort, insert)

class Small a where
  values :: Int -> [a]

instance Small Bool where values _ = [False, True]
instance Small Int where values d = [-d .. d]
instance Small a => Small [a] where
  values 0 = [[]]
  values d = [] : [x : xs | x <- values (d - 1), xs <- values (d - 1)]
instance (Small a, Small b) => Small (a, b) where
  values d = (,) <$> values d <*> values d

data Result = Passed Int | Failed [String] deriving Show

instance Semigroup Result where
  Passed m <> Passed n = Passed (m + n)
  Passed _ <> failure = failure
  failure <> _ = failure
instance Monoid Result where
  mempty = Passed 0
  mappend = (<>)

class Testable p where
  test :: [String] -> p -> Result

instance Testable Bool where
  test args ok = if ok then Passed 1 else Failed (reverse args)
instance (Show a, Small a, Testable p) => Testable (a -> p) where
  test args f = mconcat [test (show x : args) (f x) | x <- values 3]

check :: Testable p => p -> IO ()
check = print . test []

prop_reverse :: [Bool] -> [Bool] -> Bool
prop_reverse xs ys = reverse (xs ++ ys) == reverse xs ++ reverse ys

prop_insert x xs = insert x (sort xs) == sort (x : xs)

main = do
  check prop_reverse
  check (prop_insert :: Int -> [Int] -> Bool)
  check $ \(p, q) -> not (p && q) == (not p || not q)
