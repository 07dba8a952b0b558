/** The prelude's types are the JDK's, since inference, overloads, casts and bridges rest on them. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  competes,
  type Declaration,
  describeLibraries,
  keyOf,
  lackedMembers,
  RECORD_FILE,
  recordOf,
} from '../../../oracle/java-library';
import { askJavac } from '../../../oracle/javac';
import { LIBRARY_SOURCES } from '../../languages/java/prelude';
import { exceptionIn, faults, FAULTS_VERDICT, programOf } from './library-faults';

const libraries = await describeLibraries();
const { real, ours } = libraries;

function ancestorsOf(owner: string): string[] {
  return (real.get(owner)?.[0]?.erased ?? []).flatMap((above) => [above, ...ancestorsOf(above)]);
}

function isOverridable({ kind, name, modifiers }: Declaration) {
  return kind === 'method' && name !== '<init>' && !modifiers.includes('static');
}

test('the record of what the prelude lacks is current', () => {
  expect(readFileSync(RECORD_FILE, 'utf8')).toBe(recordOf(libraries));
});

test('the recorded exceptions are those that java throws', async () => {
  const verdicts = await askJavac(faults.map(programOf));
  const thrown = verdicts.map((one) => (one.kind === 'builds' ? one.run?.stderr : null) ?? '');
  expect(thrown).not.toContain('');
  await expect(`${thrown.map(exceptionIn).join('\n')}\n`).toMatchFileSnapshot(FAULTS_VERDICT);
});

test('every public class in the folder is in the index', () => {
  const topLevel = [...ours.keys()].filter((name) => !name.includes('$'));
  expect([...LIBRARY_SOURCES.keys()]).toEqual(expect.arrayContaining(topLevel));
});

describe.each([...ours])('%s', (owner, declarations) => {
  const originals = real.get(owner) ?? [];

  test('declares only what the real class does, with the same modifiers and types', () => {
    const byKey = new Map(originals.map((one) => [keyOf(one), one]));
    expect(declarations).toEqual(declarations.map((one) => byKey.get(keyOf(one))));
  });

  test('mentions no class that the prelude lacks', () => {
    const mentioned = declarations.flatMap((one) => one.signature.match(/java\.[\w.]*\w/g) ?? []);
    const known = [...LIBRARY_SOURCES.keys(), 'java.util.Map.Entry'];
    expect(mentioned.filter((name) => !known.includes(name))).toEqual([]);
  });

  if (!declarations[0]?.modifiers.includes('final')) {
    test('keeps the real order of methods, which decides the order of bridges', () => {
      const keys = declarations.filter(isOverridable).map(keyOf);
      expect(keys).toEqual(originals.map(keyOf).filter((key) => keys.includes(key)));
    });
  }

  test('has all the overloads that a call could choose from, or none', () => {
    const inherited = (of: (name: string) => readonly Declaration[]) => [
      ...of(owner),
      ...ancestorsOf(owner).flatMap(of).filter(isOverridable),
    ];
    const lacked = inherited((name) => (ours.has(name) ? lackedMembers(libraries, name) : []));
    // `Object.clone` is there only to be overridden, and every call of it is refused.
    const offered = inherited((name) => ours.get(name) ?? []).filter(
      ({ name }) => name !== 'clone',
    );
    const blocked = offered.filter((one) => lacked.some((other) => competes(one, other)));
    expect(blocked.map(keyOf)).toEqual([]);
  });
});
