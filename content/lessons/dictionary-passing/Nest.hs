nest :: Show a => Int -> a -> String
nest 0 x = show x
nest n x = nest (n - 1) [x]

main :: IO ()
main = putStrLn (nest 5 True)
