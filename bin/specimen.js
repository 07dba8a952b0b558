#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../dist/cli.js', import.meta.url);

if (existsSync(main)) {
  await import(main.href);
} else {
  const isCheckout = existsSync(new URL('../scripts', import.meta.url));
  console.error(
    isCheckout
      ? 'error: Specimen is not built yet. Run `npm ci` in its folder.'
      : 'error: Specimen was packed without its build. Pack or install it again with --no-ignore-scripts.',
  );
  process.exitCode = 1;
}
