module Main where

import Data.Char (ord)
import Data.List (intercalate)

data JValue = JNull
            | JBool Bool
            | JNumber Double
            | JString String
            | JArray [JValue]
            | JObject [(String, JValue)]
              deriving (Eq, Ord, Show)

type JSONError = String

class JSON a where
    toJ :: a -> JValue
    fromJ :: JValue -> Either JSONError a

    listToJ :: [a] -> JValue
    listToJ = JArray . map toJ

instance JSON Bool where
    toJ = JBool
    fromJ (JBool b) = Right b
    fromJ _ = Left "not a boolean"

instance JSON Int where
    toJ = JNumber . fromIntegral
    fromJ (JNumber n) = Right (round n)
    fromJ v = Left ("not a number: " ++ show v)

instance JSON Char where
    toJ c = JString [c]
    fromJ (JString [c]) = Right c
    fromJ _ = Left "not a character"
    listToJ = JString

instance (JSON a) => JSON [a] where
    toJ = listToJ
    fromJ (JArray vs) = mapM fromJ vs
    fromJ _ = Left "not an array"

instance JSON a => JSON (Maybe a) where
    toJ = maybe JNull toJ
    fromJ JNull = return Nothing
    fromJ v = Just <$> fromJ v

instance (JSON a, JSON b) => JSON (a, b) where
    toJ (a, b) = JObject [("fst", toJ a), ("snd", toJ b)]
    fromJ (JObject kvs)
        | Just a <- lookup "fst" kvs
        , Just b <- lookup "snd" kvs = (,) <$> fromJ a <*> fromJ b
    fromJ _ = Left "not a pair"

render :: JValue -> String
render value = case value of
    JNull       -> "null"
    JBool True  -> "true"
    JBool False -> "false"
    JNumber n   -> show n
    JString s   -> '"' : concatMap escape s ++ "\""
    JArray vs   -> series '[' ']' render vs
    JObject kvs -> series '{' '}' field kvs
  where
    series open close item xs = open : intercalate ", " (map item xs) ++ [close]
    field (k, v) = show k ++ ": " ++ render v
    escape c | c `elem` "\"\\" = ['\\', c]
             | ord c < 32      = "\\u" ++ show (ord c)
             | otherwise       = [c]

roundTrip :: JSON a => a -> Either JSONError a
roundTrip = fromJ . toJ

main :: IO ()
main = do
    putStrLn (render (toJ [("a\"b", Just [1 :: Int, 2]), ("\n", Nothing)]))
    print (roundTrip [(True, Just 'x')])
    print (fromJ (JArray [JNumber (-1), JNull]) :: Either JSONError [Int])
