/**
 * Of some large packages the product opens only a few files. Those are copied to dist/node_modules,
 * where Node looks first from a bundle in dist/, so an installation needs none of the rest.
 */
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import compiler from '@/compiler/package.json';
import { FONT_FILES } from '@/server/exports/pdf/layout/font-files';

const FOLDER = 'dist/node_modules';
const SQLITE_FILES = ['sql.js/dist/sql-wasm.js', 'sql.js/dist/sql-wasm.wasm'];

function filesOf(name: string, pattern: RegExp): string[] {
  const files = readdirSync(join('node_modules', name)).filter((file) => pattern.test(file));
  return files.map((file) => `${name}/${file}`);
}

export function carryFiles(): void {
  const grammars = Object.keys(compiler.dependencies)
    .filter((name) => name.startsWith('tree-sitter-'))
    .flatMap((name) => filesOf(name, /\.wasm$/));
  const files = [...grammars, ...Object.values(FONT_FILES), ...SQLITE_FILES];
  const packages = new Set(files.map((file) => file.slice(0, file.indexOf('/'))));
  const papers = [...packages].flatMap((name) => filesOf(name, /^(package\.json|LICENSE)$/));

  rmSync(FOLDER, { recursive: true, force: true });
  for (const file of [...files, ...papers]) cpSync(join('node_modules', file), join(FOLDER, file));
}
