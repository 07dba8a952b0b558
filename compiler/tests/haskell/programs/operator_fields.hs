import Data.List (sort, (\\), nub)

data Ring = Ring {(<+>), ( <.> ) :: Int -> Int -> Int, zero :: Int}
data Pair = (:+:) {(%%) :: Int, rest :: Int} deriving (Eq, Show)
newtype Wrap = (:<>) Int deriving Show

firstOf (:+:) {(%%) = n} = n

main = do
  let ring = Ring {(<+>) = (+), (<.>) = (*), zero = 0}
  print ((ring <+> 2) 3, (ring {(<.>) = (-)} <.> 2) 3)
  print (1 :+: 2, firstOf (3 :+: 4), (%%) (5 :+: 6) {(%%) = 7}, (:<>) 8)
  print ([f 6 2 | f <- [(+), (-), (*)]], sort (nub [2, 1, 2, 3]) \\ [3], ",(+),")
