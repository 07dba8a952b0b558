/** Our Java library and the JDK's, each as javac sees it, and what ours lacks. */
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { inTemporaryFolder, outputOf } from './tools';

const PRELUDE_FOLDER = join(import.meta.dirname, '../compiler/languages/java/prelude');
const DESCRIBER = join(import.meta.dirname, 'java-library-describer.java');
const PACKAGES = ['java.io', 'java.lang', 'java.lang.constant', 'java.util', 'java.util.function'];

export const RECORD_FILE = join(PRELUDE_FOLDER, 'left-out.json');

const words = z.string().transform((text) => text.split(' ').filter(Boolean));
const lineSchema = z.tuple([
  z.enum(['real', 'ours']),
  z.string(),
  z.enum(['heading', 'method', 'field', 'class']),
  z.string(),
  words,
  words,
  z.string(),
]);

/** A class's heading, or one of its public and protected members. */
export interface Declaration {
  readonly kind: 'heading' | 'method' | 'field' | 'class';
  readonly name: string;
  /** Java's own, and `varargs`. */
  readonly modifiers: readonly string[];
  /** The erasures of a method's parameters, or of a heading's direct supertypes. */
  readonly erased: readonly string[];
  /** Type parameters, generic types, thrown types and a constant's value. */
  readonly signature: string;
}

/** By each public class's runtime name. The heading comes first, then members in their order. */
export type Library = ReadonlyMap<string, readonly Declaration[]>;

export interface Libraries {
  readonly real: Library;
  readonly ours: Library;
}

export async function describeLibraries(): Promise<Libraries> {
  const output = await inTemporaryFolder(async (folder) => {
    const classes = await copyPrelude(folder);
    return outputOf('java', [DESCRIBER, folder, PACKAGES.join(','), ...classes]);
  });
  const real = new Map<string, Declaration[]>();
  const ours = new Map<string, Declaration[]>();
  for (const line of output.split('\n').filter(Boolean)) {
    const fields = lineSchema.parse(line.split('\t'));
    const [side, owner, kind, name, modifiers, erased, signature] = fields;
    const library = side === 'real' ? real : ours;
    const declaration = { kind, name, modifiers, erased, signature };
    library.set(owner, [...(library.get(owner) ?? []), declaration]);
  }
  return { real, ours };
}

/** Adds the imports that the prelude does without, and returns its classes' qualified names. */
async function copyPrelude(folder: string): Promise<string[]> {
  const imports = PACKAGES.map((name) => `import ${name}.*;`).join(' ');
  const files = await readdir(PRELUDE_FOLDER, { recursive: true });
  const copy = async (file: string): Promise<string> => {
    const text = await readFile(join(PRELUDE_FOLDER, file), 'utf8');
    const packageName = text.slice('package '.length, text.indexOf(';'));
    const target = join(folder, ...packageName.split('.'), basename(file));
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, text.replace(';', `; ${imports}`));
    return `${packageName}.${basename(file, '.java')}`;
  };
  return Promise.all(files.filter((file) => file.endsWith('.java')).map(copy));
}

export function keyOf({ kind, name, erased }: Declaration): string {
  return kind === 'method' ? `${name}(${erased.join(', ')})` : `${kind} ${name}`;
}

/** Whether some call could reach either method, going by its name and its number of arguments. */
export function competes(first: Declaration, second: Declaration): boolean {
  const isVarargs = (method: Declaration): boolean => method.modifiers.includes('varargs');
  const fewest = (method: Declaration): number => method.erased.length - Number(isVarargs(method));
  const most = (method: Declaration): number =>
    isVarargs(method) ? Infinity : method.erased.length;
  return (
    first.kind === 'method' &&
    second.kind === 'method' &&
    first.name === second.name &&
    Math.max(fewest(first), fewest(second)) <= Math.min(most(first), most(second))
  );
}

/** An overload that takes a class we lack can never be chosen, so it need not block the others. */
export function lackedMembers({ real, ours }: Libraries, owner: string): Declaration[] {
  const offered = ours.get(owner) ?? [];
  const keys = new Set(offered.map(keyOf));
  const isLackedClass = (type: string): boolean =>
    type.includes('.') && !ours.has(type.replaceAll('[]', ''));
  const isUnreachable = (member: Declaration): boolean =>
    member.erased.some(isLackedClass) && offered.some((one) => competes(one, member));
  return (real.get(owner) ?? []).filter((one) => !keys.has(keyOf(one)) && !isUnreachable(one));
}

/** The text of left-out.json, which the prelude's index.ts reads. */
export function recordOf(libraries: Libraries): string {
  const { real, ours } = libraries;
  const lackedClasses = [...real.keys()].filter((name) => !ours.has(name) && !name.includes('$'));
  const classes = PACKAGES.map((packageName): [string, string] => {
    const names = lackedClasses.map((name) => name.replace(`${packageName}.`, ''));
    return [packageName, listed(names.filter((name) => !name.includes('.')))];
  });
  const members = [...ours.keys()]
    .sort()
    .map((owner): [string, string] => [owner, listed(lackedMembers(libraries, owner).map(entryOf))])
    .filter(([, entries]) => entries !== '');
  const record = { classes: Object.fromEntries(classes), members: Object.fromEntries(members) };
  return `${JSON.stringify(record, null, 2)}\n`;
}

function entryOf({ kind, name, modifiers, erased }: Declaration): string {
  const flags = ['field', 'class', 'static', 'abstract', 'varargs']
    .filter((word) => word === kind || modifiers.includes(word))
    .map((word) => word.charAt(0));
  return `${name}/${erased.length}/${flags.join('')}`;
}

function listed(entries: readonly string[]): string {
  return [...new Set(entries)].sort().join(' ');
}
