import { loadCompiler } from '@specimen/compiler';
import { expect, test } from 'vitest';
import { compileLesson } from '../teaching/compile';

const compiler = await loadCompiler();

const FILES = {
  'twice.rs': 'fn id<T>(x: T) -> T { x }\nfn main() { id(1u8); id(2u8); id(true); }\n',
  'broken.rs': 'fn main() { let n: u8 = true; }\n',
  'open.rs': 'fn main() { unsafe {} }\n',
  'blank.console': '$ true\n',
};

/** The text starts on line 3. Beside it are the files that it names. */
function compile(text: string, extra: Record<string, string> = {}) {
  const named = Object.entries(FILES).filter(([name]) => text.includes(name));
  const files = [
    ['lesson.md', `## Title {#title}\n\n${text}\n`],
    ...named,
    ...Object.entries(extra),
  ];
  return compileLesson(compiler, 'sample', new Map(files));
}

test('a fact becomes words in its sentence', async () => {
  const { body, sections } = await compile(
    '::listing[twice.rs]\n\nIt has :instance-count[twice.rs]{of=id}, at :instances[twice.rs]{of=id}.',
  );
  const textOf = (node) => node.value ?? node.children.map(textOf).join('');
  expect(textOf(body)).toContain('It has 2, at bool and u8.');
  expect(sections).toEqual([{ id: 'title', title: 'Title', depth: 2 }]);
});

test.for([
  ['```rust\nfn main() {}\n```', 'a listing is a file'],
  ['A Vec<T> grows.', 'put it in backticks'],
  ['So $\\nonsense$.', 'Undefined control sequence'],
  ['## No id', 'ends with its {#id}'],
  ['## Again {#title}', '#title is taken'],
  ['::picture[twice.rs]', 'no directive ::picture'],
  ['::listing[missing.rs]', 'no file “missing.rs”'],
  ['::listing[broken.rs]', 'broken.rs:1:25'],
  ['::listing[twice.rs]{rejected}', 'is said to be rejected, and is not'],
  ['::listing[open.rs]', 'a recording must give it to rustc'],
  ['::recording[blank.console]', 'is not recorded'],
  ['::practice[no-such-type]', 'no-such-type'],
  ['It has :instance-count[twice.rs]{of=di}.', 'found no di'],
  ['It has :instance-count[twice.rs]{off=id}.', 'there is no option off'],
  [':::predict\nHow many?\n\n---\n\nTwo.\n:::', 'must come from the compiler'],
])('a fault stops the build, with its line: %s', async ([text, message]) => {
  const error = await compile(text).catch((thrown) => thrown);
  expect(error.message).toMatch(/^content\/lessons\/sample\/lesson\.md:3: /);
  expect(error.message).toContain(message);
});

test('a file that is never shown stops the build', async () => {
  await expect(compile('Words.', { 'spare.rs': '' })).rejects.toThrow('sample/spare.rs');
});
