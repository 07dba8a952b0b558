class Shape a where
  area :: a -> Int
  corners :: a -> Int

data Square = Square Int
data Triangle = Triangle Int Int

instance Shape Square where
  area (Square side) = side * side
  corners _ = 4

instance Shape Triangle where
  area (Triangle base height) = base * height `div` 2
  corners _ = 3

data AnyShape = AnyShape { anyArea :: Int, anyCorners :: Int }

pack :: Shape a => a -> AnyShape
pack shape = AnyShape (area shape) (corners shape)

shapes :: [AnyShape]
shapes = [pack (Square 3), pack (Triangle 4 5)]

main :: IO ()
main = print (map anyArea shapes)
