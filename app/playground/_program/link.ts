/**
 * A link holds the whole program in its fragment, which no server is sent or need store:
 * `#rust=`, and then the text, deflated, in base64url.
 */
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { languageSchema } from '@/content/presentation';
import type { Program } from '@/server/compute/jobs';
import { SOURCE_BYTES } from '@/server/playground/limits';

export const PLAYGROUND_PATH = '/playground';

/** Deflate expands about a thousand times at most, so one piece of this size is harmless. */
const PIECE_BYTES = 512;

export class UnreadableLink extends Error {}

const DAMAGED = 'This link is damaged, or was cut short. Ask for the whole of it.';
const TOO_LARGE = `This link holds more than the limit of ${SOURCE_BYTES / 1024} KB.`;

export function fragmentOf({ language, source }: Program): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(source)), true));
  return `#${language}=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export function playgroundPath(program: Program): string {
  return PLAYGROUND_PATH + fragmentOf(program);
}

export function programIn(fragment: string): Program {
  const [, name, packed = ''] = /^#(\w+)=([\w-]+)$/.exec(fragment) ?? [];
  const language = languageSchema.safeParse(name).data;
  if (!language) throw new UnreadableLink(DAMAGED);
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    // The editor has only one kind of line break.
    return { language, source: inflated(bytes).replace(/\r\n?/g, '\n') };
  } catch (error) {
    throw error instanceof UnreadableLink ? error : new UnreadableLink(DAMAGED, { cause: error });
  }
}

function inflated(bytes: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  const stream = new Inflate((piece, isLast) => {
    size += piece.length;
    if (size > SOURCE_BYTES) throw new UnreadableLink(TOO_LARGE);
    text += decoder.decode(piece, { stream: !isLast });
  });
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const end = start + PIECE_BYTES;
    stream.push(bytes.subarray(start, end), end >= bytes.length);
  }
  return text;
}
