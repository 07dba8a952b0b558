/**
 * Lists the members of the standard types and traits that the Rust prelude has, from the
 * documentation that rustup installs. Run it when the prelude gains a type, or rustc a release.
 */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const OUTPUT = 'compiler/languages/rust/items/standard-names.json';

const structs = (...paths: string[]): [string, string[]][] =>
  paths.map((path) => [`std::${path}`, [path.replace('::', '/struct.')]]);

/** By the key that `standardMembers` looks up. */
const TYPES: [string, string[]][] = [
  ['integer', ['primitive.i32', 'primitive.u32', 'primitive.u8']],
  ['float', ['primitive.f64']],
  ...['bool', 'char', 'str', 'slice', 'array'].map((name): [string, string[]] => [
    name,
    [`primitive.${name}`],
  ]),
  ['std::option::Option', ['option/enum.Option']],
  ['std::result::Result', ['result/enum.Result']],
  ['std::cmp::Ordering', ['cmp/enum.Ordering']],
  ...structs('vec::Vec', 'boxed::Box', 'string::String', 'fmt::Formatter', 'num::ParseIntError'),
  ...structs('slice::Iter', 'slice::IterMut', 'vec::IntoIter', 'array::IntoIter', 'str::Chars'),
  ...structs('rc::Rc', 'vec::Drain'),
  ['std::adapters::Peekable', ['iter/struct.Peekable']],
  ...['Range', 'RangeInclusive', 'RangeFrom', 'RangeTo'].map((name): [string, string[]] => [
    `std::ranges::${name}`,
    [`ops/struct.${name}`],
  ]),
  ...['DebugStruct', 'DebugTuple', 'DebugList'].map((name): [string, string[]] => [
    `std::builders::${name}`,
    [`fmt/struct.${name}`],
  ]),
];

const TRAITS = [
  ...['clone::Clone', 'clone::ToOwned', 'hash::Hash', 'error::Error', 'fmt::Write'],
  ...['iter::Iterator', 'iter::DoubleEndedIterator', 'iter::ExactSizeIterator'],
];

const sysroot = execFileSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).trim();

/** The stable members under the page's given headings. */
function membersOf(page: string, headings: RegExp): string[] {
  const html = readFileSync(join(sysroot, 'share/doc/rust/html/std', `${page}.html`), 'utf8');
  return html
    .split('<h2 id="')
    .filter((section) => headings.test(section.slice(0, section.indexOf('"'))))
    .flatMap((section) => section.split('<section id="'))
    .filter((entry) => !entry.includes('class="stab unstable"'))
    .flatMap((entry) => /^(?:method|tymethod|associatedconstant)\.(\w+)/.exec(entry)?.[1] ?? []);
}

function listed(names: readonly string[]): string {
  return [...new Set(names)].sort().join(' ');
}

const types = TYPES.map(([key, pages]): [string, string] => [
  key,
  listed(pages.flatMap((page) => membersOf(page, /^implementations$/))),
]);
const traits = TRAITS.map((path): [string, string] => {
  const page = path.replace('clone::ToOwned', 'borrow::ToOwned').replace('::', '/trait.');
  return [path, listed(membersOf(page, /^(required|provided)-methods$/))];
});
const table = { types: Object.fromEntries(types), traits: Object.fromEntries(traits) };
writeFileSync(OUTPUT, `${JSON.stringify(table, null, 2)}\n`);
