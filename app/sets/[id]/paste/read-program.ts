import { LANGUAGES } from '@/content/languages';
import { PASTE_LIMITS } from '@/content/limits';
import type { Language } from '@/content/presentation';
import type { PastedText } from '@/server/sets/pasting/schemas';

export const TOO_LARGE = `The program of a question has at most ${PASTE_LIMITS.bytes / 1024} KB.`;

export function extensionOf(language: Language): string {
  return LANGUAGES[language].fileName.replace(/^\w+/, '');
}

/** The file's text, with the language that its name shows; or else what is wrong with it. */
export async function readProgram(
  file: File,
  languages: readonly Language[],
): Promise<PastedText | string> {
  if (file.size > PASTE_LIMITS.bytes) return TOO_LARGE;
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return `${file.name} could not be read.`;
  const text = decoded(bytes);
  // UTF-16 can pass for UTF-8, with a NUL after each letter.
  if (text === null || text.includes('\0')) {
    return `${file.name} is not text in UTF-8. Save it in that encoding, or paste its text.`;
  }
  const language = languages.find((one) => file.name.toLowerCase().endsWith(extensionOf(one)));
  return { text: text.replace(/\r\n?/g, '\n'), language: language ?? null };
}

function decoded(bytes: ArrayBuffer): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
