data Weigh a = Weigh { weight :: a -> Int, unit :: a }

weighBool :: Weigh Bool
weighBool = Weigh { weight = \_ -> 1, unit = True }

weighList :: Weigh a -> Weigh [a]
weighList element = Weigh { weight = total, unit = [unit element] }
  where
    total [] = 0
    total (x : rest) = weight element x + total rest

heavier :: Weigh a -> a -> a -> Bool
heavier d x y = weight d x > weight d y

main :: IO ()
main = print (heavier lists [True, False] (unit lists))
  where lists = weighList weighBool
