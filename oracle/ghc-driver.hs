-- Takes GHC's library folder, and then folders that hold a Main.hs: one to warm up on, and those to
-- judge. In each of those it leaves `errors`, or else `core`; and if there is a `main`, `stdout`
-- and, unless the run fails, `succeeded`. Each program is compiled and run in a fork of the same
-- warm process, so none can affect another.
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
import GHC.Driver.Monad (reflectGhc, reifyGhc)
import GHC.Driver.Types
import GHC.Iface.Tidy (tidyProgram)
import GHC.Runtime.Interpreter (hscInterp, wormhole)
import GHC.Runtime.Linker (getHValue, unload)
import GHC.Tc.Utils.TcType (tcSplitSigmaTy)
import GHC.Types.Name (getOccString, nameModule_maybe)
import GHC.Types.Unique (hasKey)
import System.CPUTime (getCPUTime)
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
  libraryFolder : warmUp : folders <- getArgs
  runGhc (Just libraryFolder) $ do
    defaults <- getSessionDynFlags
    (chosen, _, _) <- parseDynamicFlags defaults (map noLoc flags)
    _ <- setSessionDynFlags chosen
    cold <- getSession
    liftIO (changeWorkingDirectory warmUp)
    _ <- loadMain =<< compile
    liftIO (unload cold [] >> hFlush stdout)
    setSession cold
    forM_ folders $ \folder -> reifyGhc $ \session -> do
      child <- forkProcess (reflectGhc (judge ("../" ++ folder)) session >> exitImmediately ExitSuccess)
      void (getProcessStatus True False child)

judge :: FilePath -> Ghc ()
judge folder = do
  liftIO $ do
    changeWorkingDirectory folder
    redirect stdout stdOutput "dump"
    redirect stderr stdError "log"
  handleSourceError (\errors -> printException errors >> liftIO (rename "log" "errors")) $ do
    entry <- loadMain =<< compile
    liftIO (hFlush stdout >> rename "dump" "core" >> mapM_ run entry)

redirect :: Handle -> Fd -> FilePath -> IO ()
redirect handle descriptor path = do
  hFlush handle
  opened <- createFile path stdFileMode
  void (dupTo opened descriptor)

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
  used <- (`div` 1000000000000) <$> getCPUTime
  limit ResourceCoreFileSize 0
  limit ResourceCPUTime (used + processorSeconds)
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
