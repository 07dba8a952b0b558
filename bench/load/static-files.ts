import type { Browser } from '../live/browser';

/** What a browser with an empty cache fetches for a page: its scripts, styles, Latin fonts and icon. */
export async function staticFilesOf(browser: Browser, html: string): Promise<string[]> {
  const tags = html.matchAll(/<(?:script|link)\b[^>]*\b(?:src|href)="(\/[^"]+)"[^>]*>/g);
  const linked = [...tags].flatMap(([tag, path = '']) => (/nomodule/i.test(tag) ? [] : path));
  const files = new Set(linked);
  for (const path of linked.filter((each) => each.includes('.css'))) {
    const { text } = await browser.open(path);
    const fonts = text.matchAll(/\/_next\/static\/media\/[\w-]+-latin-wght-normal\.\w+\.woff2/g);
    for (const [font] of fonts) files.add(font);
  }
  return [...files];
}
