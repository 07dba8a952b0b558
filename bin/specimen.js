#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../dist/cli.js', import.meta.url);

if (existsSync(main)) {
  await import(main.href);
} else {
  console.error('error: Specimen is not built yet. Run `npm ci` in its folder.');
  process.exitCode = 1;
}
