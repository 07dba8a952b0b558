import type { Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { hasAncestor } from '../types/relations';
import type { MemberSymbol } from './members';
import type { Scope } from './scope';
import type { TypeSymbol } from './type';

/** The type, and those that it is nested in. */
export function enclosing(type: TypeSymbol | null): TypeSymbol[] {
  return type ? [type, ...enclosing(type.owner)] : [];
}

/** To a program, the prelude's own workings do not exist at all. */
export function isVisible(scope: Scope, { owner, access }: MemberSymbol): boolean {
  const isHidden = owner?.inPrelude === true && (access === 'private' || access === 'internal');
  return !isHidden || !scope.namespace.unit;
}

/** `through` is the type of the object, which for a protected member must be of the user's kind. */
export function isAccessible(scope: Scope, member: MemberSymbol, through?: Type): boolean {
  const { owner, access } = member;
  if (!owner || access === 'public' || access === 'internal') return true;
  const users = enclosing(scope.owner);
  if (users.includes(owner)) return true;
  const isHeir = (user: TypeSymbol): boolean =>
    hasAncestor(user.site(), owner) && (!through || member.isStatic || hasAncestor(through, user));
  return access === 'protected' && users.some(isHeir);
}

export function requireAccess(
  scope: Scope,
  member: MemberSymbol,
  span: Span,
  through?: Type,
): void {
  if (!isAccessible(scope, member, through)) inaccessible(member, span);
}

export function inaccessible(member: MemberSymbol, span: Span): never {
  const name = member.name === '.ctor' ? member.owner?.name : member.name;
  return invalid(span, `\`${member.owner?.name}.${name}\` is inaccessible: it is ${member.access}`);
}
