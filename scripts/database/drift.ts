/**
 * Prisma's own `migrate` commands need its native engine, which is a download. This does their work
 * with the WASM engine, on scratch databases in memory.
 */
import { readFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import {
  bindMigrationAwareSqlAdapterFactory,
  type SqlDriverAdapter,
} from '@prisma/driver-adapter-utils';
import * as engineModule from '@prisma/schema-engine-wasm/schema_engine_bg';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import type { Dialect } from '@/server/db/location';
import { readMigrations } from '@/server/db/migrations';
import { MIGRATIONS_FOLDER } from '@/server/installation';
import { schemaFor } from './schema';

/** The package leaves it to a bundler to link its glue code with its WASM, and does not type that. */
export async function loadSchemaEngine(): Promise<void> {
  const glue = engineModule as unknown as WebAssembly.ModuleImports & {
    __wbg_set_wasm(exports: WebAssembly.Exports): void;
  };
  const wasm = new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm'));
  const { instance } = await WebAssembly.instantiate(readFileSync(wasm), {
    './schema_engine_bg.js': glue,
  });
  glue.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
}

/** The SQL that takes the committed migrations to the schema, or `null` if they agree. */
export async function missingMigration(dialect: Dialect): Promise<string | null> {
  if (dialect === 'sqlite') {
    return diff(dialect, await new PrismaLibSql({ url: ':memory:' }).connect());
  }
  const postgres = new PGlite();
  try {
    return await diff(dialect, await new PrismaPGlite(postgres).connect());
  } finally {
    await postgres.close();
  }
}

async function diff(dialect: Dialect, scratch: SqlDriverAdapter): Promise<string | null> {
  for (const { sql } of readMigrations(MIGRATIONS_FOLDER, dialect)) {
    await scratch.executeScript(sql);
  }

  const connect = (): Promise<SqlDriverAdapter> => Promise.resolve(scratch);
  const schema = { path: 'schema.prisma', content: schemaFor(dialect) };
  const engine = await engineModule.SchemaEngine.new(
    { datamodels: [[schema.path, schema.content]] },
    () => undefined,
    bindMigrationAwareSqlAdapterFactory({
      provider: scratch.provider,
      adapterName: scratch.adapterName,
      connect,
      connectToShadowDb: connect,
    }),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files: [schema], configDir: '.' },
    to: { tag: 'schemaDatamodel', files: [schema] },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : (stdout ?? '');
}
