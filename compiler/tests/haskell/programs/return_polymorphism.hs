{-# LANGUAGE ScopedTypeVariables, LambdaCase #-}
-- The dictionary is all that these functions have to go on.
data Proxy a = Proxy

class Default a where def :: a
instance Default Int where def = 0
instance Default Bool where def = False
instance Default [a] where def = []
instance Default b => Default (a -> b) where def = const def
instance (Default a, Default b) => Default (a, b) where def = (def, def)

class Typeable a where typeName :: Proxy a -> String
instance Typeable Int where typeName _ = "Int"
instance Typeable Bool where typeName _ = "Bool"
instance Typeable a => Typeable [a] where
  typeName _ = "[" ++ typeName (Proxy :: Proxy a) ++ "]"
instance (Typeable a, Typeable b) => Typeable (a -> b) where
  typeName _ = "(" ++ typeName (Proxy :: Proxy a) ++ " -> " ++ typeName (Proxy :: Proxy b) ++ ")"

typeOf :: forall a. Typeable a => a -> String
typeOf _ = typeName proxy
  where proxy :: Proxy a
        proxy = Proxy

class Variadic r where collect :: [String] -> r
newtype Done = Done String deriving Show
instance Variadic Done where collect = Done . unwords . reverse
instance (Show a, Variadic r) => Variadic (a -> r) where collect seen x = collect (show x : seen)

universe :: (Bounded a, Enum a) => [a]
universe = [minBound .. maxBound]

orDefault :: Default a => Maybe a -> a
orDefault = \case
  Just x -> x
  Nothing -> def

main :: IO ()
main = do
  print (def :: (Int, (Bool, String)), def 'x' () || True, orDefault Nothing + length "")
  putStrLn (typeOf (map not) ++ typeOf (\(n :: Int) -> [[n]]))
  print (collect [] 'a' True [1.5] :: Done)
  print (universe `asTypeOf` [LT], universe :: [Bool])
