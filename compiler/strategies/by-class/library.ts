/**
 * Copies of the prelude's functions whose witnesses are all known, and all the prelude's. Nothing in
 * them depends on a program, so they are made once in a process.
 */
import type { FunctionDeclaration } from '../../core/declarations';
import { sideTable } from '../../side-table';
import { cached } from '../../support';
import { symbolOf } from '../words/written';
import { BodyLinking, implementationOf, unconstrained, type Linker } from './bodies';
import { keyOf, spell, type Witness } from './witnesses';

const copies = sideTable<FunctionDeclaration, Map<string, FunctionDeclaration>>();

const LINKER: Linker = {
  link({ callee }, witnesses) {
    const [first, ...own] = witnesses;
    const isMethod = callee.methodOf && first?.kind === 'known';
    const [source, passed] = isMethod ? implementationOf(callee, first, own) : [callee, witnesses];
    return { declaration: () => libraryCopy(source, passed) };
  },
  hide({ name }) {
    throw new Error(`internal error: a local function of the prelude needs several of ${name}`);
  },
};

export function libraryCopy(
  source: FunctionDeclaration,
  witnesses: readonly Witness[],
): FunctionDeclaration {
  const known = cached(copies, source, () => new Map<string, FunctionDeclaration>());
  return cached(known, keyOf(witnesses), () => ({
    ...unconstrained(source, witnesses, () => new BodyLinking(source, witnesses, LINKER).write()),
    name: copyName(source, witnesses),
  }));
}

/** `show {$fShowInt}` */
export function copyName(source: FunctionDeclaration, witnesses: readonly Witness[]): string {
  return [symbolOf(source), ...witnesses.map((one) => `{${spell(one)}}`)].join(' ');
}
