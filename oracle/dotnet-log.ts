/** Reads the JIT's log: `JIT compiled Outer`1+Inner[int]:Map[System.__Canon](...)`. */
import type { ClrFacts } from '@specimen/compiler';

const COMPILED = /JIT compiled ([^(\n]+)\(/g;
const MARKER = /JIT compiled \(dynamicClass\):program_(\d+)\(/;
const LIBRARY = /^(System\.|Microsoft\.|Interop|Roslyn\.|Internal\.)/;
/** Support code that Roslyn adds to the assembly, or the CLR to an array, for no declaration. */
const SUPPORT = /^(<PrivateImplementationDetails>|<>[yz]__)|IL_STUB_/;

/** The name without its lists of type arguments, and each list. */
function takeApart(symbol: string): { name: string; lists: string[] } {
  const lists: string[] = [];
  let [name, list, depth] = ['', '', 0];
  for (const character of symbol.replace(/`\d+/g, '')) {
    if (character === ']' && --depth === 0) lists.push(list);
    else if (depth > 0) list += character;
    else if (character === '[') list = '';
    else name += character;
    if (character === '[') depth++;
  }
  return { name: name.replaceAll(':', '.'), lists: lists.filter(Boolean) };
}

function inSourceForm(list: string): string {
  return list
    .replaceAll('System.', '')
    .replaceAll('[', '<')
    .replaceAll(']', '>')
    .replaceAll(',', ', ');
}

/** An enum's body is logged under its underlying type, so a repeated line is a second body. */
function instancesIn(log: string): ClrFacts['instances'] {
  const instances = new Map<string, string[]>();
  for (const [, symbol = ''] of log.matchAll(COMPILED)) {
    const { name, lists } = takeApart(symbol);
    if (lists.length === 0 || LIBRARY.test(name) || SUPPORT.test(name)) continue;
    instances.set(name, [...(instances.get(name) ?? []), lists.map(inSourceForm).join('; ')]);
  }
  return Object.fromEntries(
    [...instances.keys()].sort().map((name) => [name, instances.get(name)?.sort() ?? []]),
  );
}

/** By the number that the driver marks each program's part of the log with. */
export function readJitLog(log: string): Map<number, ClrFacts['instances']> {
  const [, ...parts] = log.split(MARKER);
  return new Map(
    parts.flatMap((part, index) =>
      index % 2 === 0 ? [[Number(part), instancesIn(parts[index + 1] ?? '')]] : [],
    ),
  );
}
