import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '@/content/teaching/folder';

/** For the build and the tests, which run in the package's folder. */
export function lessonFolder(id: string): string {
  return join('content', 'lessons', id);
}

export function readLessonFiles(id: string): Files {
  const folder = lessonFolder(id);
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  return new Map(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}
