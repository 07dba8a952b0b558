import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { questionTypes, topics, type Topic } from '@/content';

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

/** `null` for a type that has left the registry. */
export function topicOf(typeId: string): Topic | null {
  const type = questionTypes.find(({ id }) => id === typeId);
  return topics.find(({ id }) => id === type?.topic) ?? null;
}

export function shuffled<Item>(items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, lot: randomInt(2 ** 47) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}

export function shuffledTopics(): string[] {
  return shuffled(topics.map(({ id }) => id));
}

export function shuffledTypes(topic: string): string[] {
  return shuffled(questionTypes.filter((type) => type.topic === topic).map(({ id }) => id));
}
