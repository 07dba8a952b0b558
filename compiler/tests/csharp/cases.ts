import { join } from 'node:path';
import { programsBelow, snippetsIn } from '../corpus';

export const programs = programsBelow(import.meta.dirname, '.cs');

export function csharp(text: string) {
  return { name: 'Program.cs', text };
}

/** Each gets the usual `using` directives, on its first line. */
export function snippets(file: 'rejected' | 'refused' | 'faults') {
  const usings = 'using System; using System.Collections.Generic; ';
  return snippetsIn(join(import.meta.dirname, `${file}.txt`), 'Program.cs').map((snippet) => ({
    ...snippet,
    text: snippet.message.includes('does not exist in the current')
      ? snippet.text
      : usings + snippet.text,
  }));
}
