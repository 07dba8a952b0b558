{-# LANGUAGE NoMonomorphismRestriction #-}

plus = (+)
limit = 10
render = show

main :: IO ()
main = do
  print (plus limit (length ""), plus limit 0.5)
  let same = (==)
  putStrLn (render (same 'a' 'b') ++ render (same () ()))
