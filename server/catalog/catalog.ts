import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { questionTypes, topics } from '@/content';

export const typeIdSchema = z.enum(
  questionTypes.map(({ id }) => id),
  'There is no such question type.',
);
export const topicIdSchema = z.enum(
  topics.map(({ id }): string => id),
  'There is no such topic.',
);

/** A stored question outlives its type's place in the registry. */
export function typeTitle(typeId: string): string {
  return questionTypes.find(({ id }) => id === typeId)?.title ?? typeId;
}

/** The ids of a topic's types, or of all types, in a random order. */
export function shuffledTypes(topic?: string): string[] {
  const ids: string[] = [];
  for (const type of questionTypes) {
    if (topic === undefined || type.topic === topic) {
      ids.splice(randomInt(ids.length + 1), 0, type.id);
    }
  }
  return ids;
}
