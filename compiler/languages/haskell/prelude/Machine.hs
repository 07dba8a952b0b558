-- What the rest of the prelude needs of the machine: string literals, output, and stopping.

-- The loops over text count in a MachineWord, which no strategy puts in a box.
foreign import prim "convert" machineWord :: Int -> MachineWord
foreign import prim "wrappingAdd" machineStep :: MachineWord -> Int -> MachineWord
foreign import prim "lt" machineWordBelow :: MachineWord -> MachineWord -> Bool
foreign import prim "codePointAt" machineCodePointAt :: Text -> MachineWord -> MachineWord
foreign import prim "writeOutputByte" machineOutputByte :: Int -> ()
foreign import prim "writeErrorByte" machineErrorByte :: Int -> ()
foreign import prim "abort" machineAbort :: () -> a
foreign import prim "convert" machineChar :: MachineWord -> Char
foreign import prim "convert" machineCode :: Char -> Int
foreign import prim "wrappingAdd" machineAdd :: Int -> Int -> Int
foreign import prim "wrappingSub" machineSubtract :: Int -> Int -> Int
foreign import prim "and" machineAnd :: Int -> Int -> Int
foreign import prim "shr" machineShift :: Int -> Int -> Int
foreign import prim "lt" machineBelow :: Int -> Int -> Bool

unpackText :: Text -> [Char]
unpackText text = unpackTextFrom text (machineWord 0)

unpackTextFrom :: Text -> MachineWord -> [Char]
unpackTextFrom text !index = case machineCodePointAt text index of
  !code
    | machineWordBelow code (machineWord 0) -> []
    | True -> machineChar code : unpackTextFrom text (machineStep index 1)

-- UTF-8 has no bytes for a surrogate, so a caller must keep those from stdout.
writeOutputChar :: Char -> ()
writeOutputChar !character = case machineCode character of
  !code
    | machineBelow code 128 -> machineOutputByte code
    | True -> machineEncode machineOutputByte code

writeErrorChar :: Char -> ()
writeErrorChar !character = case machineCode character of
  !code
    | machineBelow code 128 -> machineErrorByte code
    | machineIsSurrogate code -> machineErrorByte (machineCode '?')
    | True -> machineEncode machineErrorByte code

-- Evaluates its argument, and then ends the run as a failure.
abortRun :: () -> a
abortRun () = machineAbort ()

machineIsSurrogate :: Int -> Bool
machineIsSurrogate code = if machineBelow code 0xD800 then False else machineBelow code 0xE000

-- Writes a code point beyond ASCII.
machineEncode :: (Int -> ()) -> Int -> ()
machineEncode write code
  | machineBelow code 0x800 = machineBytes write code 0xC0 6
  | machineBelow code 0x10000 = machineBytes write code 0xE0 12
  | True = machineBytes write code 0xF0 18

-- Writes six bits after a marker, and then any lower ones.
machineBytes :: (Int -> ()) -> Int -> Int -> Int -> ()
machineBytes write code marker shift =
  case write (machineAdd marker (machineAnd (machineShift code shift) 63)) of
    ()
      | machineBelow 0 shift -> machineBytes write code 0x80 (machineSubtract shift 6)
      | True -> ()
