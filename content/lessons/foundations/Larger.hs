larger :: Ord a => a -> a -> a
larger a b = if a > b then a else b

whole :: Int
whole = larger 300 400

real :: Double
real = larger 2.5 1.5

main :: IO ()
main = print (whole, real)
