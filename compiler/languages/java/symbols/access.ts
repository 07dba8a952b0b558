/** Which members a class may use. A program is one file, so only privacy and the library matter. */
import { ancestorsOf, type Access, type ClassSymbol } from '../../../classes/symbols';
import type { ObjectClass } from '../../../core/objects';
import { isSubclass } from '../../../core/subtyping';
import { invalid, unsupported } from '../../../diagnostics/diagnostic';
import { leftOutMembers, type LeftOutMember } from '../prelude';
import type { Name } from '../syntax/ast';
import { JavaClass } from './class';

interface Member {
  readonly access: Access;
  readonly owner: ClassSymbol;
}

/** What the prelude keeps to itself is not there at all, as far as a program can tell. */
export function isVisible(from: JavaClass, { access, owner }: Member): boolean {
  return from.inPrelude || !owner.inPrelude || access === 'public' || access === 'protected';
}

export function isAccessible(from: JavaClass, { access, owner }: Member): boolean {
  if (from.inPrelude || access === 'public') return true;
  if (owner.inPrelude) return access === 'protected' && isSubclass(from, owner);
  return access !== 'private' || (owner instanceof JavaClass && owner.outermost === from.outermost);
}

export function requireAccess(from: JavaClass, member: Member, name: Name): void {
  if (isAccessible(from, member)) return;
  invalid(name.span, `\`${name.text}\` has ${member.access} access in \`${member.owner.name}\``);
}

/** Refuses if the real library gives these classes a matching member that the prelude lacks. */
export function refuseLeftOut(
  owners: readonly ObjectClass[],
  name: Name,
  matches: (member: LeftOutMember) => boolean,
): void {
  for (const owner of owners) {
    const sources = name.text === '<init>' ? [owner] : ancestorsOf(owner);
    for (const source of sources.filter(({ inPrelude }) => inPrelude)) {
      const isLacking = leftOutMembers(source.runtimeName).some(
        (member) =>
          member.name === name.text &&
          matches(member) &&
          (source === owner || !source.isInterface || !member.isStatic || member.kind !== 'method'),
      );
      if (!isLacking) continue;
      const what =
        name.text === '<init>'
          ? `this constructor of \`${source.name}\``
          : `\`${source.name}.${name.text}\``;
      unsupported(name.span, what);
    }
  }
}

export function takes(count: number): (member: LeftOutMember) => boolean {
  return ({ kind, arity, isVarargs }) =>
    kind === 'method' && (isVarargs ? count >= arity - 1 : count === arity);
}
