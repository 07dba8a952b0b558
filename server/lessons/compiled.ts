/** What `scripts/build/lessons.ts` made of content/lessons/. */
import { z } from 'zod';
import { lessonSchema, type Lesson } from '@/content/teaching/lesson';
import stored from './generated/lessons.json';

export const COMPILED_LESSONS: readonly Lesson[] = z.array(lessonSchema).parse(stored);
