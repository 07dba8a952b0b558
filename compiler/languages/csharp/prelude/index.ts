/**
 * The library, in C# over the intrinsics of `Machine`. In its files a type starts at the left margin
 * and ends there, a `namespace` line holds until the next, and no `using` is needed.
 */
import type { Source, Span } from '../../../diagnostics/source';
import { lazy } from '../../../support';
import arraysText from './Arrays.cs?raw';
import collectionsText from './Collections.cs?raw';
import consoleText from './Console.cs?raw';
import enumText from './Enum.cs?raw';
import exceptionsText from './Exceptions.cs?raw';
import formattingText from './Formatting.cs?raw';
import linkedListText from './LinkedList.cs?raw';
import linqText from './Linq.cs?raw';
import listsText from './Lists.cs?raw';
import machineText from './Machine.cs?raw';
import mathText from './Math.cs?raw';
import naturalText from './Natural.cs?raw';
import numeralsText from './Numerals.cs?raw';
import objectsText from './Objects.cs?raw';
import scalarsText from './Scalars.cs?raw';
import sorterText from './Sorter.cs?raw';
import stringText from './String.cs?raw';
import tablesText from './Tables.cs?raw';
import textText from './Text.cs?raw';
import { expanded, generatedTexts } from './templates';

const TEXTS = {
  Arrays: arraysText,
  Collections: collectionsText,
  Console: consoleText,
  Enum: enumText,
  Exceptions: exceptionsText,
  Formatting: formattingText,
  LinkedList: linkedListText,
  Linq: linqText,
  Lists: listsText,
  Machine: machineText,
  Math: mathText,
  Natural: naturalText,
  Numerals: numeralsText,
  Objects: objectsText,
  Scalars: scalarsText,
  Sorter: sorterText,
  String: stringText,
  Tables: tablesText,
  Text: textText,
};

const NAMESPACE = /^namespace ([\w.]+);$/;
const HEADING = /(?:class|struct|interface|enum|delegate \w+) (\w+)(?:<(.*?)>)?/;
/** A namespace, or a type: on one line, or up to a closing brace at the margin. */
const DECLARATION = /^namespace .*|^(?:\[Flags\]\n)?(?:public|internal) (?:.*[;}]$|[^]*?^\})/gm;

export interface LibraryEntry {
  readonly namespace: string;
  readonly span: Span;
}

/** By simple name and arity. Nothing is parsed to make it. */
export const libraryIndex = lazy((): ReadonlyMap<string, LibraryEntry> => {
  const sources: Source[] = [
    ...Object.entries(TEXTS).map(([name, text]) => ({ name: `${name}.cs`, text: expanded(text) })),
    ...generatedTexts().map((text) => ({ name: 'System.cs', text })),
  ];
  const index = new Map<string, LibraryEntry>();
  let namespace = '';
  for (const source of sources) {
    for (const { 0: text, index: start } of source.text.matchAll(DECLARATION)) {
      namespace = NAMESPACE.exec(text)?.[1] ?? namespace;
      const [, name, parameters] = HEADING.exec(text) ?? [];
      const key = parameters ? `${name}\`${parameters.split(',').length}` : name;
      if (key) index.set(key, { namespace, span: { source, start, end: start + text.length } });
    }
  }
  return index;
});
