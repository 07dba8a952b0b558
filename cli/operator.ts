/** What the commands that work on a server's data share. */
import { Option } from 'commander';
import { z } from 'zod';
import type { Settings } from '@/server/settings';
import { StartupError } from '@/server/startup-error';
import { fail, STATUS } from './exit';
import { reasonOf } from './files';
import { checkedBy } from './options';

export interface DataOptions {
  readonly data: string;
}

export const parsePath = checkedBy(z.string().regex(/\S/, 'It cannot be empty.'));

export function dataOption(): Option {
  return new Option('--data <DIR>', 'the data folder, as given to serve')
    .argParser(parsePath)
    .default('data');
}

/** A failure of the disk or the database is one line, which starts with `failure`. */
export async function withSettings<Result>(
  { data }: DataOptions,
  failure: string,
  work: (settings: Settings) => Promise<Result>,
): Promise<Result> {
  const { readSettings } = await import('@/server/settings');
  try {
    return await work(readSettings(data, process.env));
  } catch (error) {
    if (error instanceof StartupError) fail(STATUS.failed, error.message);
    return fail(STATUS.failed, `${failure}: ${reasonOf(error)}`);
  }
}
