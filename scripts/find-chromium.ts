import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { runTool } from './build/run-tool';

/** The headless shell is the quickest: it builds no browser window for each test. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** The browser for the tests: the one that is set, one on the PATH, or else Playwright's own. */
export function findChromium(): string {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
  }
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return onPath ?? playwrightChromium();
}

function playwrightChromium(): string {
  const path = chromium.executablePath();
  try {
    if (!existsSync(path)) runTool('@playwright/test/cli', ['install', '--no-shell', 'chromium']);
  } catch (cause) {
    throw new Error(
      'The browser tests need Chromium. None is on the PATH, and none could be downloaded. ' +
        'Install it (on Debian, `apt-get install chromium`), or set CHROMIUM_PATH.',
      { cause },
    );
  }
  return path;
}
