class Weigh a where
  weight :: a -> Int
  unit :: a

instance Weigh Bool where
  weight _ = 1
  unit = True

instance Weigh a => Weigh [a] where
  weight [] = 0
  weight (x : rest) = weight x + weight rest
  unit = [unit]

heavier :: Weigh a => a -> a -> Bool
heavier x y = weight x > weight y

main :: IO ()
main = print (heavier [True, False] unit)
