import { read } from '@/app/_lib/server';
import { at } from '@/content/kit/lists';
import type { Lesson } from '@/content/teaching/lesson';
import { LESSONS, type LessonOutline } from '@/content/teaching/outline';
import { COMPILED_LESSONS } from '@/server/lessons/compiled';

export interface CourseLesson extends LessonOutline, Omit<Lesson, 'id'> {
  /** From 1. */
  readonly number: number;
}

export const COURSE: readonly CourseLesson[] = LESSONS.map((outline, index) => ({
  ...outline,
  ...at(COMPILED_LESSONS, index),
  number: index + 1,
}));

export function lessonPath({ id }: LessonOutline): string {
  return `/lessons/${id}`;
}

export async function loadLessonsRead(): Promise<string[]> {
  return (await read((api) => api.lessons.read())) ?? [];
}
