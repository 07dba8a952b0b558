class Amount a where
  zero :: a
  plus :: a -> a -> a

instance Amount Int where
  zero = 0
  plus = (+)

instance Amount Double where
  zero = 0
  plus = (+)

repeated :: Amount a => a -> Int -> a
repeated _ 0 = zero
repeated step times = plus (repeated step (times - 1)) step

main :: IO ()
main = putStrLn (show whole ++ " " ++ show real)
  where
    whole = repeated (500 :: Int) 100
    real = repeated (0.5 :: Double) 100
