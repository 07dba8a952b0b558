data Nat = Zero | Succ Nat
           deriving (Eq, Ord)

instance Show Nat where
   show n = '#' : show (fromEnum n)

instance Enum Nat where
   toEnum 0 = Zero
   toEnum n = Succ (toEnum (n-1))
   fromEnum Zero     = 0
   fromEnum (Succ n) = 1 + fromEnum n
   enumFrom = iterate Succ

instance Num Nat where
   Zero   + n = n
   Succ m + n = Succ (m + n)
   Zero   * _ = Zero
   Succ m * n = n + m * n
   m      - Zero   = m
   Zero   - _      = Zero
   Succ m - Succ n = m - n
   abs = id
   signum Zero = 0
   signum _    = 1
   fromInteger n | n <= 0    = Zero
                 | otherwise = Succ (fromInteger (n-1))

infinity :: Nat
infinity = Succ infinity

fac :: (Eq a, Num a) => a -> a
fac 0 = 1
fac n = n * fac (n-1)

len :: Num n => [a] -> n
len = foldr (\_ n -> 1 + n) 0

main :: IO ()
main = do print (fac 4 :: Nat, fac 20)
          print (3 < infinity, len [1..] > Succ 2, min infinity 2)
          print (take 3 [5 :: Nat ..], [1, 3 .. 7 :: Nat], pred (Succ Zero))
