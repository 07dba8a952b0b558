/** .NET's library as reflection shows it, and what the C# prelude lacks of that. */
import { z } from 'zod';
import describer from './csharp-library-describer.cs?raw';

/** A program, whose output `readLibrary` takes. */
export const LIBRARY_DESCRIBER: string = describer;

/** Those whose types are listed one by one: ours, and those that a new project's files name. */
const LISTED_NAMESPACES = [
  '',
  '.Collections',
  '.Collections.Generic',
  '.Globalization',
  '.IO',
  '.Linq',
  '.Text',
  '.Threading',
  '.Threading.Tasks',
].map((part) => `System${part}`);
/** We have none of these, but a member of theirs can be reached without naming them. */
const UNNAMED_OWNERS = ['System.Delegate', 'System.MemoryExtensions'];

const lineSchema = z.tuple([
  z.enum(['type', 'value', 'method', 'variadic']),
  z.string(),
  z.string(),
  z.string(),
]);

export interface Member {
  readonly kind: 'value' | 'method' | 'variadic';
  readonly name: string;
  /** The name of each one's type, or `?` for a type parameter. */
  readonly parameters: readonly string[];
}

export interface LibraryType {
  readonly namespace: string;
  readonly interfaces: readonly string[];
  readonly members: Member[];
}

/** By full name. */
export type Library = ReadonlyMap<string, LibraryType>;

export function readLibrary(output: string): Library {
  const library = new Map<string, LibraryType>();
  for (const line of output.split('\n').filter(Boolean)) {
    const [kind, owner, name, list] = lineSchema.parse(line.split('\t'));
    const words = list.split(' ').filter(Boolean);
    if (kind === 'type') library.set(owner, { namespace: name, interfaces: words, members: [] });
    else library.get(owner)?.members.push({ kind, name, parameters: words });
  }
  return library;
}

function listed(words: readonly string[]): string {
  return [...new Set(words)].sort().join(' ');
}

function keyOf({ name, parameters }: Member): string {
  return [name, ...parameters].join(' ');
}

function entryOf({ kind, name, parameters }: Member): string {
  return kind === 'value' ? name : `${name}/${kind === 'variadic' ? '*' : parameters.length}`;
}

/** The text of left-out.json. In `ours`, a type has its inherited members too. */
export function recordOf(real: Library, ours: Library): string {
  const lackedTypes = LISTED_NAMESPACES.map((namespace) => {
    const names = [...real].filter(
      ([name, type]) => type.namespace === namespace && !ours.has(name) && !name.includes('+'),
    );
    return [namespace, listed(names.map(([name]) => name.slice(namespace.length + 1)))] as const;
  });
  const lackedMembers = [...ours.keys(), ...UNNAMED_OWNERS].sort().map((owner) => {
    const offered = new Set(ours.get(owner)?.members.map(keyOf));
    const inherited =
      owner === 'System.Type' ? real.get('System.Reflection.MemberInfo')?.members : [];
    const lacked = [...(real.get(owner)?.members ?? []), ...(inherited ?? [])].filter(
      (one) => !offered.has(keyOf(one)),
    );
    return [owner, listed(lacked.map(entryOf))] as const;
  });
  const withOuter = (namespace: string): string[] =>
    namespace.split('.').map((_, index, parts) => parts.slice(0, index + 1).join('.'));
  const record = {
    namespaces: listed(
      [...real.values()]
        .flatMap(({ namespace }) => withOuter(namespace))
        .filter((name) => /^(System|Microsoft)\b/.test(name)),
    ),
    types: Object.fromEntries(lackedTypes),
    members: Object.fromEntries(lackedMembers.filter(([, entries]) => entries !== '')),
  };
  return `${JSON.stringify(record, null, 2)}\n`;
}
