/**
 * Records what base's modules export, and which of its instances the Haskell prelude lacks. Run it
 * when the prelude gains or loses a module, a class or an instance.
 */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import type * as HaskellLibrary from '../oracle/haskell-library';

// Vite loads it, because the compiler imports its preludes as text.
const { module: library } = await runnerImport<typeof HaskellLibrary>(
  join(import.meta.dirname, '../oracle/haskell-library.ts'),
);
const ours = library.describePrelude(await library.loadPrelude());
await writeFile(library.RECORD_FILE, library.recordOf(await library.describeBase(), ours));
