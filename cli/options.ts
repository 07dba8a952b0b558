import { InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';
import { MAX_SEED } from '@/content/limits';
import { levelSchema } from '@/content/presentation';
import { fail, STATUS } from './exit';

const MAX_COUNT = 1_000_000;

/** Makes a schema into one of commander's argument parsers. */
export function checkedBy<T>(schema: z.ZodType<T>): (text: string) => T {
  return (text) => {
    const result = schema.safeParse(text);
    if (result.success) return result.data;
    throw new InvalidArgumentError(result.error.issues[0]?.message ?? '');
  };
}

export function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const message = `It must be a whole number from ${least} to ${most}.`;
  const inRange = z.number(message).min(least, message).max(most, message);
  return z.string().regex(/^\d+$/, message).transform(Number).pipe(inRange);
}

export function seedOption(description: string): Option {
  return new Option('--seed <N>', description).argParser(checkedBy(wholeNumber(0, MAX_SEED)));
}

export function levelOption(): Option {
  return new Option('--level <L>', 'the level: 1, 2 or 3').argParser(
    checkedBy(wholeNumber(1, 3).pipe(levelSchema)),
  );
}

export function countOption(description: string): Option {
  return new Option('--count <K>', description).argParser(checkedBy(wholeNumber(1, MAX_COUNT)));
}

export function checkType(id: string, types: readonly { readonly id: string }[]): void {
  const ids = types.map((type) => type.id);
  if (!ids.includes(id)) {
    fail(STATUS.usage, `there is no question type '${id}'. The types are ${ids.join(', ')}.`);
  }
}
