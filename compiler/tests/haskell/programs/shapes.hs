{-
  Lecture 7: type classes.
  {- Shapes, the usual way. -}
-}
module Main (main, Shape(..), Circle(Circle), area) where

-- | Things with an extent in the plane.
class Shape a where
    area      :: a -> Double
    perimeter :: a -> Double
    name      :: a -> String
    name _ = "shape"

    describe  :: a -> String
    describe s = name s ++ " with area " ++ show (area s)
    {-# MINIMAL area, perimeter #-}

data Circle    = Circle Double
newtype Square = Square { side :: Double }
data Rectangle = Rectangle { width, height :: Double }

instance Shape Circle where
    area      (Circle r) = pi * r ^ 2
    perimeter (Circle r) = 2 * pi * r
    name _               = "circle"

instance Shape Square where
    area s      = side s ** 2
    perimeter s = 4 * side s

instance Shape Rectangle where
    area Rectangle { width = w, height = h } = w * h
    perimeter r = 2 * (width r + height r)
    describe r
        | width r == height r = "a square in disguise"
        | otherwise           = "a rectangle"

totalArea :: (Shape a) => [a] -> Double
totalArea = sum . map area
{-# INLINE totalArea #-}

larger :: (Shape a, Shape b) => a -> b -> String
larger a b = if area a >= area b
               then name a
               else name b

main :: IO ()
main = do
    putStrLn $ describe (Circle 1)
    putStrLn . describe $ Square 3
    mapM_ (putStrLn . describe) [Rectangle 2 2, Rectangle { height = 1, width = 4 }]
    print $ totalArea [Square 1, Square 2.5]
    putStrLn (Circle 2 `larger` Square 3)
