import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { DIALECTS, type Dialect } from '@/server/db/location';
import { runTool } from '../build/run-tool';

/** The schema is written for PostgreSQL, which it names in its provider and its output folder. */
export function schemaFor(dialect: Dialect): string {
  return readFileSync('prisma/schema.prisma', 'utf8').replaceAll('postgresql"', `${dialect}"`);
}

export function generateClients(): void {
  for (const dialect of DIALECTS) {
    const file = `prisma/.${dialect}.prisma`;
    writeFileSync(file, schemaFor(dialect));
    try {
      runTool('prisma/build/index.js', ['generate', '--no-hints', '--schema', file], {
        // Generating never runs the native engine, but downloads it unless told of some file.
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
        CHECKPOINT_DISABLE: '1',
      });
    } finally {
      rmSync(file);
    }
  }
}
