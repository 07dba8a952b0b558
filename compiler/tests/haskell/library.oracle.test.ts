import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import {
  describeBase,
  describePrelude,
  loadPrelude,
  RECORD_FILE,
  recordOf,
} from '../../../oracle/haskell-library';

const base = await describeBase();
const prelude = await loadPrelude();
const ours = describePrelude(prelude);

/** Numbers the type variables in the order in which they appear. */
function canonical(text: string) {
  const variables: string[] = [];
  return text.replace(/(?<= .*)\b[a-z]\w*/g, (name) => {
    if (!variables.includes(name)) variables.push(name);
    return `t${variables.indexOf(name)}`;
  });
}

function differences(kind: keyof typeof ours, normal: (text: string) => string) {
  const shared = [...ours[kind]].filter(([key]) => base[kind].has(key));
  expect(shared.length).toBeGreaterThan(20);
  return shared
    .map(([key, text]) => ({ key, ours: text, real: base[kind].get(key) ?? '' }))
    .filter((one) => normal(one.ours) !== normal(one.real));
}

test('values have the real fixities, types and order of constraints', () => {
  expect(differences('value', canonical)).toEqual([]);
});

test('classes have the real superclasses, methods and defaults, in order', () => {
  expect([...ours.class.keys()].filter((name) => !base.class.has(name))).toEqual([]);
  expect(differences('class', String)).toEqual([]);
});

test('instances have the real names and contexts', () => {
  expect(differences('instance', canonical)).toEqual([]);
});

test('a type that a program can name has no instance that base lacks', () => {
  const exported = new Set([...base.type.keys()].map((key) => key.split(' ')[1]));
  const isHelper = (type = '') => /^[A-Z][a-z]/.test(type) && !exported.has(type);
  const invented = [...ours.instance.keys()].filter((key) => !base.instance.has(key));
  expect(invented.filter((key) => !isHelper(key.split(' ')[1]))).toEqual([]);
});

test('the record of base is current', async () => {
  expect(await readFile(RECORD_FILE, 'utf8')).toBe(recordOf(base, ours));
});
