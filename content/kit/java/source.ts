/** Writing Java. A generator offers declarations, and the program gets those that it mentions. */
import { MAX_COLUMNS } from '../layout';
import { block, program, spaced, type Lines } from '../source';
import type { Family } from './families';

/** By the name that each declares, in the order in which they are to be written. */
export type Declarations = Readonly<Record<string, Lines>>;

const IMPORTED = ['ArrayList', 'HashMap', 'List', 'Map'];
const MEMBER_INDENT = 4;

export const TO_STRING = method('public String toString()', 'return getClass().getSimpleName();');

/** A method of one statement takes one line if that fits. */
export function method(header: string, ...body: Lines): Lines {
  const line = `${header} { ${body.join(' ')} }`;
  const fits = body.length === 1 && line.length + MEMBER_INDENT <= MAX_COLUMNS;
  return fits ? [line] : block(header, body);
}

export function println(expression: string): string {
  return `System.out.println(${expression});`;
}

/** The name of a variable that holds one. */
export function variableFor(type: string): string {
  return type.charAt(0).toLowerCase() + type.slice(1);
}

/** The declarations that the code mentions, directly or through one another. */
export function mentioned(declarations: Declarations, code: Lines): Lines[] {
  const words = wordsOf(code);
  for (const word of words) {
    if (!Object.hasOwn(declarations, word)) continue;
    for (const further of wordsOf(declarations[word] ?? [])) words.add(further);
  }
  return Object.entries(declarations).flatMap(([name, lines]) => (words.has(name) ? [lines] : []));
}

function wordsOf(code: Lines): Set<string> {
  return new Set(
    code
      .join('\n')
      .replace(/"[^"]*"/g, '')
      .match(/\w+/g),
  );
}

/** `Box<T>`. It has a `set` only if the code calls one. */
export function boxClass(code: Lines): Lines {
  return block('class Box<T>', [
    'T value;',
    ...method('Box(T value)', 'this.value = value;'),
    ...method('T get()', 'return value;'),
    ...mentioned({ set: method('void set(T next)', 'value = next;') }, code).flat(),
  ]);
}

/** The base class with these members, its kinds, and the interface if the first kind is to have it. */
export function familyClasses(family: Family, members: Lines, isAble: boolean): Declarations {
  const { base, kinds } = family;
  const [ability, action, result] = family.ability;
  return {
    [ability]: block(
      `interface ${ability}`,
      method(`default String ${action}()`, `return "${result}";`),
    ),
    [base]: block(`class ${base}`, members),
    [kinds[0]]: [`class ${kinds[0]} extends ${base}${isAble ? ` implements ${ability}` : ''} {}`],
    [kinds[1]]: [`class ${kinds[1]} extends ${base} {}`],
  };
}

/** The imports, the classes that are mentioned, and `Main` with its helpers. */
export function javaProgram(classes: Declarations, helpers: Lines, statements: Lines): string {
  const main = block('public static void main(String[] args)', statements);
  const mainClass = block('public class Main', spaced([helpers, main]));
  const items = [...withOneLinersJoined(mentioned(classes, mainClass)), mainClass];
  const words = wordsOf(items.flat());
  const names = IMPORTED.filter((name) => words.has(name));
  const imports = (names.length > 2 ? ['*'] : names).map((name) => `import java.util.${name};`);
  return program([imports, ...items]);
}

function withOneLinersJoined(items: readonly Lines[]): Lines[] {
  const groups: string[][] = [];
  for (const [index, item] of items.entries()) {
    if (item.length === 1 && items[index - 1]?.length === 1) groups.at(-1)?.push(...item);
    else groups.push([...item]);
  }
  return groups;
}
