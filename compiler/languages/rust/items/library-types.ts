/** The types of the prelude that the checker knows more of than their declarations say. */
import type { Type } from '../../../core/types';

export function isBox(type: Type): boolean {
  return type.kind === 'data' && type.head === 'std::boxed::Box';
}

/** A `Box` or an `Rc`. Its one field is a pointer to its content, which may be a `dyn`. */
export function isOwner(type: Type): boolean {
  return isBox(type) || (type.kind === 'data' && type.head === 'std::rc::Rc');
}
