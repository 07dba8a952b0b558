-- `Show [y]` is proved outside `s`, so its use inside `s` does not move `Show y` to the end.
shared x y = show [y] ++ show x ++ s True
  where
    s :: Show q => q -> String
    s q = show q ++ show [y]

apart x y = show y ++ show x ++ s True
  where
    s :: Show q => q -> String
    s q = show q ++ show [y]

average xs = total / count
  where
    total = sum xs
    count = fromIntegral (length xs)

verdict weight height
  | index <= 18.5 = "under"
  | otherwise = "over"
  where
    index = weight / height ^ 2

main = do
  putStrLn (shared 'a' 1 ++ apart 'b' 3)
  print (average [1, 2, 6])
  putStrLn (verdict 70 1.8)
