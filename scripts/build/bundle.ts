import { build } from 'esbuild';

/** Packages that find native code, WASM or workers by their own path, or are too big to copy. */
const EXTERNAL = [
  '@prisma/*',
  'better-auth',
  'fontkit',
  'libsql',
  'next',
  'pdfkit',
  'pg',
  'piscina',
  'sql.js',
  'tree-sitter-*',
  'web-tree-sitter',
];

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
): Promise<string[]> {
  const { metafile } = await build({
    metafile: true,
    entryPoints,
    outdir,
    chunkNames: 'chunk-[hash]',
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
