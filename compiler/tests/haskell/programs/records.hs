module Main where

import Data.List (sortBy, groupBy, maximumBy)
import Data.Ord (comparing)
import Data.Function (on)

data Department = Sales | Research | Support
  deriving (Show, Eq, Ord, Enum, Bounded)

data Person
  = Employee
      { name       :: String   -- ^ in full
      , department :: Department
      , salary     :: !Int
      }
  | Visitor { name :: String, host :: Maybe Person }
  deriving (Show, Eq)

data Tagged t a = Tagged { tag :: t, payload :: a } deriving Show

staff :: [Person]
staff =
  [ Employee { name = "Ada", department = Research, salary = 120 }
  , Employee "Grace" Support 90
  , (head staff) { name = "Alan", salary = 100 }
  , Visitor { host = Just (staff !! 1), name = "Edsger" }
  ]

isEmployee :: Person -> Bool
isEmployee Employee{} = True
isEmployee _          = False

raise :: Double -> Person -> Person
raise rate p@Employee { salary = s } = p { salary = floor (fromIntegral s * (1 + rate)) }
raise _ p = p

retag :: Show t => Tagged t a -> Tagged String a
retag t = t { tag = show (tag t) }

groupOn :: Ord k => (a -> k) -> [a] -> [[a]]
groupOn key = groupBy ((==) `on` key) . sortBy (comparing key)

main :: IO ()
main = do
  print (last staff)
  let employees = map (raise 0.1) $ filter isEmployee staff
  mapM_ (print . map name) (groupOn department employees)
  print . salary $ maximumBy (comparing salary) employees
  print (Just (retag Tagged { tag = Sales, payload = -1 }))
