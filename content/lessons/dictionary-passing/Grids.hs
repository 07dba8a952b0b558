sameGrid :: [[Int]] -> [[Int]] -> Bool
sameGrid a b = a == b

sameEntry :: Eq k => (k, Maybe Bool) -> (k, Maybe Bool) -> Bool
sameEntry a b = a == b

main :: IO ()
main = print (sameGrid [[1]] [[1]])
