import { UnreadableFile } from '../compute/refusal';
import { decodeText, isZip } from '../tables/text';
import { damaged, unpack } from './package/archive';
import { readCollection } from './package/collection';
import { deckOf } from './package/convert';
import type { Deck } from './deck';
import type { Corrections } from './layout';
import { deckOfText } from './text/convert';

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly corrections: Corrections;
  /** In which the times of a schedule fall on their days. */
  readonly zone: string;
  readonly now: Date;
}

export async function readDeck(upload: Upload): Promise<Deck> {
  const { name, bytes, corrections } = upload;
  if (bytes.length === 0) throw new UnreadableFile('This file is empty.');
  // Such as a page of HTML that a failed download saved, which would pass for text.
  if (/\.(?:apkg|colpkg)$/i.test(name) && !isZip(bytes)) damaged();
  const deck = isZip(bytes)
    ? await readPackage(upload)
    : deckOfText(decodeText(bytes), corrections);
  // A text file may hold none only because of a guess, which its preview lets the learner correct.
  if (deck.notes.length + deck.problems.length === 0 && !deck.layout?.hasHeader) {
    throw new UnreadableFile('This file holds no notes.');
  }
  return deck;
}

async function readPackage({ bytes, zone, now }: Upload): Promise<Deck> {
  const { collection, mediaFiles } = await unpack(bytes);
  const deck = deckOf(await readCollection(collection), zone, now);
  const media = mediaFiles > 0 ? [`media files (${mediaFiles})`] : [];
  return { ...deck, losses: [...new Set([...media, ...deck.losses])] };
}
