import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { z } from 'zod';
import { fail, STATUS } from '../exit';
import { reasonOf } from '../files';
import { checkedBy } from '../options';

interface Options {
  readonly tag?: readonly string[];
  readonly output: string;
}

export function cardsCommand(): Command {
  const cards = new Command('cards').description('work with the library of flashcards');
  cards
    .exitOverride()
    .command('export')
    .description('write flashcards as an Anki package')
    .showHelpAfterError('Add --help for the usage.')
    .option(
      '--tag <T>',
      'only the cards with this tag; repeat it for more',
      (tag, earlier: readonly string[] = []) => [...earlier, tag.toLowerCase()],
    )
    .requiredOption(
      '-o, --output <OUT>',
      'the .apkg file to write',
      checkedBy(z.string().min(1, 'It cannot be empty.')),
    )
    .action(exportCards);
  return cards;
}

async function exportCards({ tag: tags = [], output }: Options): Promise<void> {
  const { loadLibrary } = await import('@/server/cards/library');
  const { libraryNotes } = await import('@/server/transfer/selection');
  const { writePackage } = await import('@/server/anki/write');
  const library = loadLibrary();
  const now = new Date();
  const unknown = tags.find((tag) => libraryNotes(library, [tag], now).length === 0);
  if (unknown !== undefined) {
    const known = [...new Set(library.notes.flatMap((note) => note.tags))].join(', ');
    fail(STATUS.usage, `no card has the tag '${unknown}'. The tags are ${known}.`);
  }
  const notes = libraryNotes(library, tags, now);
  await writeFile(output, await writePackage({ notes, now })).catch((error: unknown) =>
    fail(STATUS.failed, `cannot write ${output}: ${reasonOf(error)}`),
  );
  console.error(`wrote ${notes.length} notes to ${output}`);
}
