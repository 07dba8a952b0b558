import Prelude hiding ((<>))

infixr 6 <>, <+>
infixr 5 :<|>

data Doc = Nil | Text String | Line | Nest Int Doc | Doc `Cat` Doc | Doc :<|> Doc

(<>), (<+>) :: Doc -> Doc -> Doc
(<>) = Cat
x <+> y = x <> Text " " <> y

group :: Doc -> Doc
group d = flatten d :<|> d
  where flatten Line         = Text " "
        flatten (Nest _ x)   = flatten x
        flatten (x `Cat` y)  = flatten x <> flatten y
        flatten (x :<|> _)   = flatten x
        flatten other        = other

layout :: Int -> Doc -> String
layout w doc = go 0 [(0, doc)]
  where
    go _ [] = ""
    go k ((i, d) : rest) =
      case d of
        Nil      -> go k rest
        Text s   -> s ++ go (k + length s) rest
        Line     -> '\n' : replicate i ' ' ++ go i rest
        Nest j x -> go k ((i + j, x) : rest)
        Cat x y  -> go k ((i, x) : (i, y) : rest)
        x :<|> y | fits flat -> flat
                 | otherwise -> go k ((i, y) : rest)
          where flat = go k ((i, x) : rest)
                fits = (<= w - k) . length . takeWhile (/= '\n')

class Pretty a where
  pretty :: a -> Doc

instance Pretty Integer where pretty = Text . show
instance Pretty () where pretty () = Nil
instance (Pretty a, Pretty b) => Pretty (Either a b) where
  pretty = either ((Text "left" <+>) . pretty) ((Text "right" <+>) . pretty)
instance Pretty a => Pretty [a] where
  pretty [] = Text "[]"
  pretty xs = group $ Text "[" <> Nest 1 (foldr1 (\a b -> a <> Text "," <> Line <> b) (map pretty xs))
                               <> Text "]"

main :: IO ()
main = sequence_ [ putStrLn (layout w (pretty value))
                 | w <- [80, 24]
                 , let value = [Left [1 .. 4 :: Integer], Right [[()], []]]
                 ]
