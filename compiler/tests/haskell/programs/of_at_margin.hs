first = case do
          Just 'a'
          of
  Just c -> c

second = case case first of
                'a' -> True
                of True -> 'b'
                   False -> 'c'

main = putStrLn [first, second]
