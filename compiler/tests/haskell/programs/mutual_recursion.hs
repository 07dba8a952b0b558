isEven 0 = True
isEven n = isOdd (n - 1)

isOdd 0 = False
isOdd n = isEven (n - 1)

-- The signature breaks the group, so that `bracketed` is generalised first.
listed :: Show a => Int -> a -> String
listed 0 x = show x
listed n x = bracketed (n - 1) x ++ bracketed 0 True

bracketed n x = listed n [x]

alternate :: Show a => [a] -> String
alternate = loud
  where loud [] = ""
        loud (x : xs) = show x ++ "!" ++ quiet xs
        quiet [] = ""
        quiet (_ : xs) = loud xs

class Ping a where
  ping, pong :: Int -> a -> String
  ping 0 _ = "ping"
  ping n x = pong (n - 1) x
  pong 0 _ = "pong"
  pong n x = ping (n - 1) x

instance Ping ()
instance Ping a => Ping [a] where pong n = concatMap (ping n)

main = do
  print (isEven 10, isOdd (7 :: Int))
  putStrLn (listed 0 'x' ++ alternate [1 .. 5])
  putStrLn (ping 4 [(), ()])
