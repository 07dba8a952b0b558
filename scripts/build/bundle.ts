import { build } from 'esbuild';
import manifest from '../../package.json';

/**
 * `dependencies` are the packages that cannot be bundled: they find native code, WASM or workers by
 * their own path. sql.js does too, but `carried.ts` copies the little of it that is used.
 */
const EXTERNAL = [...Object.keys(manifest.dependencies), 'sql.js'];

/** Bundled CommonJS packages call `require`, which an ES module lacks. */
const DEFINE_REQUIRE = [
  "import { createRequire as createBundleRequire } from 'node:module';",
  'const require = createBundleRequire(import.meta.url);',
].join('\n');

/**
 * Bundles each entry point to `dist/<name>.js`, for plain `node`. A dynamic import becomes a chunk
 * of its own, so a command loads only what it uses. Resolves to the files written.
 */
export async function bundle(
  entryPoints: Record<string, string>,
  outdir = 'dist',
  chunkPrefix = 'chunk',
): Promise<string[]> {
  const { metafile } = await build({
    metafile: true,
    entryPoints,
    outdir,
    chunkNames: `${chunkPrefix}-[hash]`,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: EXTERNAL,
    loader: { '.cs': 'text', '.hs': 'text', '.java': 'text', '.rs': 'text' },
    banner: { js: DEFINE_REQUIRE },
    sourcemap: 'linked',
    logLevel: 'warning',
  });
  return Object.keys(metafile.outputs);
}
