/**
 * A question as Moodle or Canvas can grade it. Those systems parse nothing: they compare a number,
 * a string without regard to case, or the choices made. All variants of a type have one `kind`.
 */
import type { Block } from './presentation';

export interface Choice {
  /** One line of code. */
  readonly text: string;
  readonly isRight: boolean;
}

export interface TypedPart {
  /** Prose, as in a block. */
  readonly label: string;
  /** Each of these is right, in any letter case. The first is the key. */
  readonly spellings: readonly string[];
}

export interface Menu {
  readonly label: string;
  /** One is right. */
  readonly choices: readonly Choice[];
}

/** Where there are parts or menus, each earns an equal share. */
export type LmsInput =
  | { readonly kind: 'number'; readonly answer: number }
  | { readonly kind: 'typed'; readonly parts: readonly TypedPart[] }
  | { readonly kind: 'menus'; readonly menus: readonly Menu[] }
  | { readonly kind: 'pick-one'; readonly choices: readonly Choice[] }
  /** Each right tick earns an equal share, and each wrong one costs as much. */
  | { readonly kind: 'tick-all'; readonly choices: readonly Choice[] };

export interface LmsForm {
  /** The question, worded for this input. It stands below the program. */
  readonly blocks: readonly Block[];
  readonly input: LmsInput;
}
