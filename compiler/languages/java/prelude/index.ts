import type { Source } from '../../../diagnostics/source';
import { CLASS_TEXTS } from './class-texts';
import leftOut from './left-out.json';

// scripts/record-java-library.ts writes these lists of words, by package and by class.
const LEFT_OUT_CLASSES = new Map<string, string>(Object.entries(leftOut.classes));
const LEFT_OUT_MEMBERS = new Map<string, string>(Object.entries(leftOut.members));

/** By the qualified name of each top-level class. */
export const LIBRARY_SOURCES: ReadonlyMap<string, Source> = new Map(
  Object.entries(CLASS_TEXTS).map(([qualifiedName, text]) => [
    qualifiedName,
    { name: `${qualifiedName.replaceAll('.', '/')}.java`, text },
  ]),
);

export interface LeftOutMember {
  /** A constructor's is `<init>`. */
  readonly name: string;
  readonly kind: 'field' | 'method' | 'class';
  /** The number of declared parameters, a variable one included. */
  readonly arity: number;
  readonly isVarargs: boolean;
  readonly isStatic: boolean;
  readonly isAbstract: boolean;
}

/** Whether this is a public class that the JDK has, in a package of ours, and that we lack. */
export function isLeftOutClass(qualifiedName: string): boolean {
  const dot = qualifiedName.lastIndexOf('.');
  const names = LEFT_OUT_CLASSES.get(qualifiedName.slice(0, dot));
  return names?.split(' ').includes(qualifiedName.slice(dot + 1)) ?? false;
}

const decodedMembers = new Map<string, readonly LeftOutMember[]>();

/**
 * The public and protected members that a real class, such as `java.util.Map$Entry`, declares, and
 * that ours neither declares nor inherits.
 */
export function leftOutMembers(runtimeName: string): readonly LeftOutMember[] {
  const recorded = LEFT_OUT_MEMBERS.get(runtimeName);
  if (recorded === undefined) return [];
  const members = decodedMembers.get(runtimeName) ?? recorded.split(' ').map(decodeMember);
  decodedMembers.set(runtimeName, members);
  return members;
}

/** Reads `name/arity/flags`, with the initials of field, class, static, abstract and varargs. */
function decodeMember(entry: string): LeftOutMember {
  const [name = '', arity = '', flags = ''] = entry.split('/');
  const isField = flags.includes('f');
  const otherKind = flags.includes('c') ? 'class' : 'method';
  return {
    name,
    kind: isField ? 'field' : otherKind,
    arity: Number(arity),
    isVarargs: flags.includes('v'),
    isStatic: flags.includes('s'),
    isAbstract: flags.includes('a'),
  };
}
