/** Resolves the directives of every lesson. It runs from a bundle, as the compiler must. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { loadCompiler } from '@specimen/compiler';
import { compileLesson, LessonError } from '@/content/teaching/compile';
import type { Lesson } from '@/content/teaching/lesson';
import { LESSONS } from '@/content/teaching/outline';
import { readLessonFiles } from '@/server/lessons/files';

const FOLDER = 'server/lessons/generated';

function withoutPositions(key: string, value: unknown): unknown {
  return key === 'position' ? undefined : value;
}

try {
  const compiler = await loadCompiler();
  const lessons: Lesson[] = [];
  for (const { id } of LESSONS) {
    lessons.push(await compileLesson(compiler, id, readLessonFiles(id)));
  }
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/lessons.json`, JSON.stringify(lessons, withoutPositions));
} catch (error) {
  if (!(error instanceof LessonError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
