-- Prints what GHC knows of some library modules: a kind of fact, a key and a text on each line.
module Main (main) where

import Control.Monad (forM_, when)
import Control.Monad.IO.Class (liftIO)
import Data.List (intercalate, nub)
import Data.Maybe (catMaybes, fromJust)
import GHC
import GHC.Core.Class (ClassOpItem, classOpItems, classSCTheta)
import GHC.Core.ConLike (ConLike (..))
import GHC.Core.DataCon (dataConFieldLabels, dataConNonlinearType)
import GHC.Core.InstEnv (instanceSig)
import GHC.Core.Predicate (isIPLikePred)
import GHC.Core.Type (expandTypeSynonyms, tyConAppTyCon_maybe)
import GHC.Tc.Utils.TcType (tcSplitNestedSigmaTys)
import GHC.Types.Basic (Fixity (..))
import GHC.Types.FieldLabel (flSelector)
import GHC.Types.Name (getOccString, isBuiltInSyntax, isValName)
import GHC.Utils.Outputable (Outputable, ppr, showSDocUnqual)
import System.Environment (getArgs)

main :: IO ()
main = do
  library : modules <- getArgs
  runGhc (Just library) $ do
    flags <- getSessionDynFlags
    _ <- setSessionDynFlags flags
    setContext [IIDecl (simpleImportDecl (mkModuleName name)) | name <- modules]
    exported <- nub . concat <$> mapM describeModule modules
    mapM_ (describeName flags exported) exported

say :: String -> String -> [String] -> Ghc ()
say kind key text = liftIO (putStrLn (intercalate "\t" [kind, key, unwords text]))

describeModule :: String -> Ghc [Name]
describeModule home = do
  info <- fromJust <$> (lookupModule (mkModuleName home) Nothing >>= getModuleInfo)
  let names = modInfoExportsWithSelectors info
  things <- catMaybes <$> mapM lookupName names
  say "values" home (map getOccString (filter isValName names))
  forM_ [tycon | ATyCon tycon <- things] $ \tycon ->
    say "type" (home ++ " " ++ getOccString tycon) $
      map getOccString (filter (`elem` names) (membersOf tycon))
  pure names

membersOf :: TyCon -> [Name]
membersOf tycon = case tyConClass_maybe tycon of
  Just cls -> map getName (classMethods cls)
  Nothing -> map getName constructors ++ map flSelector (concatMap dataConFieldLabels constructors)
  where constructors = tyConDataCons tycon

describeName :: DynFlags -> [Name] -> Name -> Ghc ()
describeName flags exported name = do
  (thing, Fixity _ level side, instances, _, _) <- fromJust <$> getInfo False name
  let value t = say "value" (getOccString name) [shown flags side, show level, scheme flags t]
  case thing of
    AnId variable -> value (idType variable)
    AConLike (RealDataCon constructor) -> value (dataConNonlinearType constructor)
    ATyCon tycon | Just cls <- tyConClass_maybe tycon -> do
      say "class" (getOccString cls) $
        map (head . words . shown flags) (classSCTheta cls) ++ map methodEntry (classOpItems cls)
      mapM_ (describeInstance flags exported) instances
    _ -> pure ()

methodEntry :: ClassOpItem -> String
methodEntry (method, fallback) = getOccString method ++ maybe "" (const " (default)") fallback

describeInstance :: DynFlags -> [Name] -> ClsInst -> Ghc ()
describeInstance flags exported one =
  forM_ (tyConAppTyCon_maybe (last types)) $ \tycon ->
    when (isReachable (getName tycon) || isFunTyCon tycon) $
      say "instance" (getOccString cls ++ " " ++ getOccString tycon)
        [getOccString one, scheme flags (idType (instanceDFunId one))]
  where
    (_, _, cls, types) = instanceSig one
    isReachable name =
      name `elem` exported || isBuiltInSyntax name || getOccString name == "NonEmpty"

-- A call stack is passed as a dictionary is, but no question counts it.
scheme :: DynFlags -> Type -> String
scheme flags t = case map (shown flags) (filter (not . isIPLikePred) context) of
  [] -> shown flags body
  [one] -> one ++ " => " ++ shown flags body
  several -> "(" ++ intercalate ", " several ++ ") => " ++ shown flags body
  where (_, context, body) = tcSplitNestedSigmaTys (expandTypeSynonyms t)

shown :: Outputable a => DynFlags -> a -> String
shown flags = unwords . words . showSDocUnqual flags . ppr
