-- Takes GHC's library folder, and then folders that each hold a Main.hs. In each it leaves `errors`,
-- or else `core`; and if there is a `main`, `stdout` and, unless the run fails, `succeeded`.
-- The session forgets each program before the next, and each run has a process of its own.
module GhcDriver (main) where

import Control.Concurrent (forkIO, myThreadId, threadDelay)
import Control.Exception (fromException, try)
import Control.Monad (forM_, forever, void, when)
import Control.Monad.IO.Class (liftIO)
import Data.List (find)
import GHC
import GHC.Builtin.Names (ioTyConKey)
import GHC.Conc (BlockReason (..), ThreadStatus (..), threadStatus)
import GHC.Core (bindersOfBinds)
import GHC.Core.Type (splitTyConApp_maybe)
import GHC.Driver.Main (hscInteractive, hscSimplify)
import GHC.Driver.Types
import GHC.Iface.Tidy (tidyProgram)
import GHC.Runtime.Interpreter (hscInterp, wormhole)
import GHC.Runtime.Linker (getHValue, unload)
import GHC.Tc.Utils.TcType (tcSplitSigmaTy)
import GHC.Types.Name (getOccString, nameModule_maybe)
import GHC.Types.Unique (hasKey)
import System.Environment (getArgs)
import System.Exit (ExitCode (..))
import System.IO
import System.Posix
import Unsafe.Coerce (unsafeCoerce)

flags :: [String]
flags =
  words "-v0 -O0 -fno-code -fforce-recomp -ddump-ds-preopt -dsuppress-all -dno-typeable-binds"
    ++ words "-dppr-cols=100000 -fdiagnostics-color=never -i"

processorSeconds, outputBytes :: Integer
processorSeconds = 3
outputBytes = 64 * 1024 * 1024

main :: IO ()
main = do
  libraryFolder : folders <- getArgs
  runGhc (Just libraryFolder) $ do
    defaults <- getSessionDynFlags
    (chosen, _, _) <- parseDynamicFlags defaults (map noLoc flags)
    _ <- setSessionDynFlags chosen
    empty <- getSession
    forM_ folders $ \folder -> judge folder >> liftIO (unload empty []) >> setSession empty

judge :: FilePath -> Ghc ()
judge folder = do
  liftIO $ do
    changeWorkingDirectory folder
    redirect stdout stdOutput "dump"
    redirect stderr stdError "log"
  handleSourceError (\errors -> printException errors >> liftIO (rename "log" "errors")) $ do
    entry <- loadMain =<< compile
    liftIO $ do
      hFlush stdout
      rename "dump" "core"
      forM_ entry $ \action -> do
        child <- forkProcess (run action >> exitImmediately ExitSuccess)
        getProcessStatus True False child

redirect :: Handle -> Fd -> FilePath -> IO ()
redirect handle descriptor path = do
  hFlush handle
  opened <- createFile path stdFileMode
  dupTo opened descriptor >> closeFd opened

-- Prints the Core on the way.
compile :: Ghc (ModSummary, ModGuts)
compile = do
  target <- guessTarget "Main.hs" Nothing
  setTargets [target]
  summary <- head . mgModSummaries <$> depanal [] False
  desugared <- desugarModule =<< typecheckModule =<< parseModule summary
  pure (summary, coreModule desugared)

-- The program's `main`, as bytecode.
loadMain :: (ModSummary, ModGuts) -> Ghc (Maybe (IO ()))
loadMain (summary, guts) = do
  session <- getSession
  let env = session {hsc_dflags = (ms_hspp_opts summary) {hscTarget = HscInterpreted}}
      this = mg_module guts
  liftIO . mapM (link env this) $ find isMain (bindersOfBinds (mg_binds guts))
  where
    link env this entry = do
      (tidied, details) <- tidyProgram env =<< hscSimplify env [] guts
      (_, bytecode, _) <- hscInteractive env tidied (ms_location summary)
      let interface = (emptyFullModIface this) {mi_deps = mg_deps guts}
          code = LM (ms_hs_date summary) this [BCOs bytecode []]
          loaded = HomeModInfo interface details (Just code)
          home = addToHpt emptyHomePackageTable (moduleName this) loaded
      value <- getHValue env {hsc_HPT = home} (getName entry)
      unsafeCoerce <$> wormhole (hscInterp env) value
    isMain binder =
      getOccString binder == "main"
        && nameModule_maybe (getName binder) == Just (mg_module guts)
        && case tcSplitSigmaTy (idType binder) of
          (_, [], result) -> maybe False ((`hasKey` ioTyConKey) . fst) (splitTyConApp_maybe result)
          _ -> False

run :: IO () -> IO ()
run entry = do
  redirect stdout stdOutput "stdout"
  hSetBuffering stdout (BlockBuffering Nothing)
  limit ResourceCoreFileSize 0
  limit ResourceCPUTime processorSeconds
  limit ResourceFileSize outputBytes
  stopIfItNeedsItself
  outcome <- try entry
  hFlush stdout
  when (either ((== Just ExitSuccess) . fromException) (const True) outcome) $
    writeFile "succeeded" ""
  where
    limit resource n = setResourceLimit resource (ResourceLimits (ResourceLimit n) (ResourceLimit n))

-- Where an executable would stop with <<loop>>, bytecode waits for ever.
stopIfItNeedsItself :: IO ()
stopIfItNeedsItself = do
  program <- myThreadId
  void . forkIO . forever $ do
    threadDelay 50000
    status <- threadStatus program
    when (status == ThreadBlocked BlockedOnBlackHole) $
      hFlush stdout >> exitImmediately (ExitFailure 1)
