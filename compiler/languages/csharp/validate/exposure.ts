/** A declaration may not mention a type that fewer can reach than can reach the declaration. */
import { someSubterm, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import type { Span } from '../../../diagnostics/source';
import { enclosing } from '../symbols/access';
import type { MemberSymbol } from '../symbols/members';
import { quoted } from '../symbols/naming';
import { declarationOf, type TypeSymbol } from '../symbols/type';
import { hasAncestor } from '../types/relations';

/** Whether whoever can reach `user` also passes the restriction that `type` has of its own. */
function isWithin(user: MemberSymbol, { access, owner }: TypeSymbol): boolean {
  const restrictions = [user, ...enclosing(user.owner)];
  if (access === 'public') return true;
  if (access === 'internal' || !owner) {
    const isNarrow = (one: MemberSymbol): boolean =>
      one.syntax.modifiers.some(({ text }) => text === 'private');
    return restrictions.some(
      (one) => one.access === 'internal' || one.access === 'private' || isNarrow(one),
    );
  }
  return restrictions.some((one) => {
    const isInside = (test: (type: TypeSymbol) => boolean): boolean =>
      enclosing(one.owner).some(test);
    if (access === 'private') return one.access === 'private' && isInside((type) => type === owner);
    const isRestricted = one.access === 'private' || one.access === 'protected';
    return isRestricted && isInside((type) => hasAncestor(type.site(), owner));
  });
}

export function requireExposable(user: MemberSymbol, type: Type, span: Span): void {
  const isHidden = (part: Type): boolean =>
    enclosing(declarationOf(part)).some((one) => !one.inPrelude && !isWithin(user, one));
  if (someSubterm(type, isHidden)) {
    invalid(
      span,
      `inconsistent accessibility: ${quoted(type)} is less accessible than this declaration`,
    );
  }
}
