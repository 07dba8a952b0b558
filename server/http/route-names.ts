/** A path may hold a one-time link or a course code, so the log knows it only by its route's name. */
import { readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { z } from 'zod';

export const ASSETS = '/_next/static/*';
const UNKNOWN = '*';

const routesSchema = z.array(z.object({ page: z.string(), regex: z.string() }));
const manifestSchema = z.object({ staticRoutes: routesSchema, dynamicRoutes: routesSchema });

export interface PageRoute {
  /** Such as `/reset/[token]`. */
  readonly name: string;
  readonly pattern: RegExp;
}

export function pathOf({ url = '' }: IncomingMessage): string {
  return url.split('?', 1)[0] ?? '';
}

/** From Next's routes-manifest.json, in the order in which Next tries them. */
export function readPageRoutes(file: string): PageRoute[] {
  const manifest = manifestSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  return [...manifest.staticRoutes, ...manifest.dynamicRoutes].map(({ page, regex }) => ({
    name: page,
    pattern: new RegExp(regex),
  }));
}

/** Each of `plainPaths` is its own name. */
export function routeNamer(
  plainPaths: readonly string[],
  pages: readonly PageRoute[],
): (path: string) => string {
  const plain = new Set(plainPaths);
  return (path) => {
    if (plain.has(path)) return path;
    if (path.startsWith('/_next/static/')) return ASSETS;
    return pages.find(({ pattern }) => pattern.test(path))?.name ?? UNKNOWN;
  };
}
