-- Classes in the style of an introductory tutorial.
data TrafficLight = Red | Yellow | Green

instance Eq TrafficLight where
    Red == Red = True
    Green == Green = True
    Yellow == Yellow = True
    _ == _ = False

instance Show TrafficLight where
    show Red = "Red light"
    show Yellow = "Yellow light"
    show Green = "Green light"

class Truthy a where
    truthy :: a -> Bool

instance Truthy Int where
    truthy 0 = False
    truthy _ = True

instance Truthy [a] where
    truthy = not . null

instance Truthy Bool where
    truthy = id

instance (Truthy m) => Truthy (Maybe m) where
    truthy (Just x) = truthy x
    truthy Nothing = False

instance Truthy TrafficLight where
    truthy = (/= Red)

whenTruthy :: (Truthy y) => y -> a -> a -> a
whenTruthy value yes no = if truthy value then yes else no

lucky :: (Integral a) => a -> String
lucky 7 = "seven!"
lucky x = "no luck"

tell :: (Show a) => [a] -> String
tell [] = "empty"
tell (x:[]) = "one: " ++ show x
tell all@(x:y:_) = show all ++ " starts with " ++ show x ++ " and " ++ show y

solveRPN :: String -> Double
solveRPN = head . foldl step [] . words
    where   step (x:y:ys) "*" = (x * y):ys
            step (x:y:ys) "-" = (y - x):ys
            step xs "sum" = [sum xs]
            step xs word = fromIntegral (length word):xs

main = do
    print (Red `elem` [Green, Yellow], Just Green)
    putStrLn $ whenTruthy (Just "") "yes" "no" ++ whenTruthy (Just Green) "yes" "no"
    putStrLn $ lucky 7 ++ tell [Red, Green]
    print $ solveRPN "iii ii * i - iiii sum"
