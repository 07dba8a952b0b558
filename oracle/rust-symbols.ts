/**
 * Reads instances off the symbols of a crate named `prog`, as `c++filt` prints them:
 *
 *     prog::wrap::<u8>                        wrap          u8
 *     <prog::Pair<u8>>::with::<bool>          Pair::with    u8; bool
 *     <prog::Square as prog::Shape>::area     Shape::area   Square
 *
 * Only functions whose bodies the program writes are kept: nothing derived, and no drop glue.
 */
export type Instances = Record<string, string[]>;

const CRATE = 'prog::';
const PATH_PREFIX = /\b(prog::|(core|alloc|std)::([a-z_]+::)*)/g;

/** A name with its outermost `<…>` groups taken out. */
interface Split {
  readonly path: string;
  readonly groups: readonly string[];
}

export function instancesAmong(symbols: readonly string[], source: string): Instances {
  const written = new Set(
    Array.from(source.matchAll(/\bfn\s+(?:r#)?(\p{IDC}+)/gu), ([, name]) => name),
  );
  const found = new Map<string, Set<string>>();
  for (const symbol of symbols) {
    const item = itemOf(symbol, source);
    if (!item?.path.startsWith(CRATE) || item.groups.length === 0) continue;
    const segments = item.path.slice(CRATE.length).split('::').filter(Boolean);
    if (!written.has(segments.at(-1))) continue;
    const name = segments.join('::');
    // A NUL sorts before any character, so the lists sort group by group.
    const groups = item.groups.join('\0').replace(PATH_PREFIX, '');
    found.set(name, (found.get(name) ?? new Set<string>()).add(groups));
  }
  return Object.fromEntries(
    [...found]
      .sort(([left], [right]) => (left < right ? -1 : 1))
      .map(([name, lists]) => [name, [...lists].sort().map((list) => list.replaceAll('\0', '; '))]),
  );
}

/** The name of a function or a closure that the program writes; `null` for any other symbol. */
export function functionOf(symbol: string, source: string): string | null {
  if (/^<dyn prog::[\w:]*>::\w+$/.test(symbol)) return symbol.replace(PATH_PREFIX, '');
  const path = itemOf(symbol, source)?.path;
  return path?.startsWith(CRATE)
    ? path.slice(CRATE.length).replace(/(::)+/g, '::').replace(/::$/, '')
    : null;
}

/** The parts of `<Type as Trait>::name`. `isOurs` if the program declares the trait. */
export function methodOf(
  symbol: string,
): { type: string; trait: string; name: string; isOurs: boolean } | null {
  const {
    path,
    groups: [owner = ''],
  } = split(symbol);
  const as = symbol.startsWith('<') ? indexOutsideBrackets(owner, ' as ') : -1;
  if (as < 0) return null;
  const trait = split(owner.slice(as + ' as '.length)).path;
  return {
    type: owner.slice(0, as).replace(PATH_PREFIX, ''),
    trait: trait.replace(/.*::/, ''),
    name: path.split('::')[1] ?? '',
    isOurs: trait.startsWith(CRATE),
  };
}

function itemOf(symbol: string, source: string): Split | null {
  const whole = split(symbol);
  if (!symbol.startsWith('<')) return whole;

  const [owner = '', ...ownGroups] = whole.groups;
  const as = indexOutsideBrackets(owner, ' as ');
  if (as < 0) {
    const type = split(owner);
    return { path: type.path + whole.path, groups: [...type.groups, ...ownGroups] };
  }
  const self = owner.slice(0, as);
  const trait = split(owner.slice(as + ' as '.length));
  const traitName = trait.path.replace(/.*::/, '');
  const method = whole.path.split('::')[1] ?? '';
  const isOurs =
    trait.path.startsWith(CRATE) ||
    (owner.includes(CRATE) && isWrittenIn(source, traitName, self, method));
  if (!isOurs) return null;
  return {
    path: CRATE + traitName + whole.path,
    groups: [self, ...trait.groups, ...ownGroups],
  };
}

/**
 * A symbol does not say whether a standard trait's method was written, derived, provided by the
 * trait, or forwarded by the library's impl for references. The source does.
 */
function isWrittenIn(source: string, trait: string, self: string, method: string): boolean {
  const [, references = '', name = ''] = /^((?:&(?:mut )?)*)(?:\w+::)*(\w+|.)/.exec(self) ?? [];
  const borrows = references.replaceAll('&', String.raw`&\s*(?:'\w+\s+)?`);
  const start = /\w/.test(name) ? `${name}\\b` : `\\${name}`;
  const header = String.raw`\bimpl\b[^{;]*\b${trait}\b[^{]*\bfor\s+${borrows}(?:\w+::)*${start}`;
  const upToNextImpl = String.raw`(?:(?!^\s*impl\b|\}\s*impl\b)[^])*?`;
  return new RegExp(String.raw`${header}${upToNextImpl}\bfn\s+${method}\b`, 'm').test(source);
}

function split(name: string): Split {
  let path = '';
  const groups: string[] = [];
  let rest = name;
  for (let open = rest.indexOf('<'); open >= 0; open = rest.indexOf('<')) {
    const inside = rest.slice(open + 1);
    const close = indexOutsideBrackets(inside, '>');
    if (close < 0) break;
    path += rest.slice(0, open);
    groups.push(inside.slice(0, close));
    rest = inside.slice(close + 1);
  }
  return { path: path + rest, groups };
}

function indexOutsideBrackets(text: string, wanted: string): number {
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    if (text.startsWith('->', index)) index++;
    else if (depth === 0 && text.startsWith(wanted, index)) return index;
    else if (text[index] === '<') depth++;
    else if (text[index] === '>') depth--;
  }
  return -1;
}
